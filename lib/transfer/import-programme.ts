import { setImmediate } from "node:timers/promises";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { isRefusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { isError } from "./problem";
import type { Reading } from "./read/entry";
import type { ImportReport } from "./report";
import { calendarAfter, calendarFor } from "./store/event-changes";
import { makeReport } from "./store/make-report";
import { type Plan, planImport } from "./store/plan-import";
import { restoreCards } from "./store/restore-cards";
import { awaitTurn } from "./store/staging";
import type { Decided } from "./store/write-differences";
import { passGate, writeImport } from "./store/write-import";

export interface ImportOptions {
  /** The differences to apply, by their ids in a preview. */
  accept?: "all" | readonly string[];
  onProgress?: (done: number, total: number) => void;
}

const ATTEMPTS = 3;

/** What importing would do. `scope` is null for an event that does not exist yet. */
export async function previewImport(
  scope: Scope | null,
  reading: Reading,
  { accept }: ImportOptions = {},
): Promise<ImportReport> {
  const event = scope?.event ?? null;
  // The gate refuses text past its limits, so a file with errors is reported on without its entries.
  const plan = await planImport(
    event,
    reading.problems.some(isError) ? { ...reading, entries: [], breaks: [] } : reading,
  );
  const calendar = event ? await calendarAfter(db(), event, reading) : calendarFor(reading);
  return makeReport({
    event,
    plan: { ...plan, reading },
    calendar,
    gated: await passGate(plan.fresh),
    differences: await decide(plan, accept),
  });
}

/** Stores all of a file, or none of it if a problem is an error. It sends no mail, and leaves cards to the worker. */
export async function importProgramme(
  scope: Scope,
  reading: Reading,
  options: ImportOptions = {},
): Promise<ImportReport> {
  // A file can bring card rules with it, which no token may change.
  requirePerson(scope);
  if (reading.problems.some(isError)) return previewImport(scope, reading);
  for (let attempt = 1; ; attempt++) {
    try {
      return await attemptImport(scope, reading, options);
    } catch (cause) {
      if (!isRefusal(cause) || cause.kind !== "stale" || attempt === ATTEMPTS) throw cause;
    }
  }
}

async function attemptImport(
  scope: Scope,
  reading: Reading,
  { accept, onProgress }: ImportOptions,
): Promise<ImportReport> {
  await awaitTurn(scope);
  const { event } = scope;
  const plan = await planImport(event, reading);
  const differences = await decide(plan, accept);
  const toWrite = differences.filter(({ accepted, prepared }) => accepted || prepared);
  const changesAnything =
    plan.fresh.length + plan.breaks.length + toWrite.length > 0 || (reading.archive && event.proposalCount === 0);
  const stored = changesAnything
    ? await writeImport(scope, plan, toWrite, (done) => onProgress?.(done, plan.fresh.length))
    : [];
  const cardProblems = await restoreCards(scope, stored);
  runtime().wakeWorker();
  const calendar = await db().event.findUniqueOrThrow({
    where: { id: event.id },
    select: { timeZone: true, startsOn: true, endsOn: true },
  });
  const report = await makeReport({ event, plan, calendar, gated: stored, differences });
  return { ...report, imported: true, problems: [...cardProblems, ...report.problems] };
}

async function decide({ differences }: Plan, accept: ImportOptions["accept"] = []): Promise<Decided[]> {
  const chosen = new Set(accept === "all" ? differences.map(({ id }) => id) : accept);
  const decided: Decided[] = [];
  for (const difference of differences) {
    const { text, id } = difference;
    decided.push({
      ...difference,
      accepted: chosen.has(id),
      prepared: text && !text.pendingId ? prepareRevision(text.content, "outsider") : null,
    });
    await setImmediate();
  }
  return decided;
}
