import { setImmediate } from "node:timers/promises";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import type { Proposal } from "@/lib/platform/database/types";
import { logError } from "@/lib/platform/log";
import { insertProposals, type NewProposal, revealProposals } from "@/lib/proposals/insert-proposals";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { calendarAfter, settingsAfter } from "./event-changes";
import { storedKey } from "./keys";
import type { Fresh, Gated, Plan, Stored } from "./plan-import";
import { checkTurn, discardStaged } from "./staging";
import { writeArchived } from "./write-archived";
import { type Decided, writeDifference } from "./write-differences";
import { type NewSlot, openingHours, writeOpenings, writeRooms, writeSlots } from "./write-schedule";

/** Small enough that a submission which arrives meanwhile waits only a moment. */
const BATCH = 200;
/** The gate holds the thread, so it pauses more often. */
const GATE_BATCH = 25;

/** Whatever the gate says, imported text is an outsider's. */
export async function passGate(fresh: readonly Fresh[]): Promise<Gated[]> {
  const gated: Gated[] = [];
  for (const batch of inBatches(fresh, GATE_BATCH)) {
    gated.push(...batch.map((session) => ({ ...session, revision: prepareRevision(session.content, "outsider") })));
    await setImmediate();
  }
  return gated;
}

/** All or nothing: proposals are written hidden in short transactions, and a last one shows them with all the rest. */
export async function writeImport(
  scope: Scope,
  plan: Plan,
  differences: Decided[],
  onProgress: (done: number) => void,
): Promise<Stored[]> {
  const importId = crypto.randomUUID();
  const stored: Stored[] = [];
  const step = <Result>(work: (change: Change) => Promise<Result>): Promise<Result> =>
    changeEvent(scope, async (change) => {
      await checkTurn(change, importId, stored.length, plan.basis);
      if (stored.length === 0) await plan.catalogue.storeChoices(change);
      return work(change);
    });
  try {
    for (const batch of inBatches(plan.fresh, BATCH)) {
      const gated = await passGate(batch);
      const rows = await step((change) =>
        insertProposals(
          change,
          gated.map((session) => newProposal(plan, session, importId)),
        ),
      );
      stored.push(...gated.map((session, index) => ({ ...session, id: rows[index]!.id })));
      onProgress(stored.length);
    }
    await step((change) => finish(change, plan, stored, differences, importId));
    return stored;
  } catch (cause) {
    // If this fails too, the rows stay hidden until the next import clears them.
    await discardStaged(scope, importId, plan.catalogue.newChoices).catch((error) =>
      logError("A failed import was not cleared away", error),
    );
    throw cause;
  }
}

function toDate(instant: string | null): Date | null {
  return instant ? new Date(instant) : null;
}

function newProposal(
  { catalogue }: Plan,
  { key, entry, revision, inConflict }: Gated,
  stagedBy: string,
): NewProposal & Partial<Proposal> {
  const { archived, state } = entry;
  return {
    ...{ key: storedKey(key), origin: "import", revision, stagedBy, state },
    // The tool that they came from has told the speakers.
    announcedState: archived?.announcedState ?? state,
    confirmedAt: archived ? toDate(archived.confirmedAt) : entry.confirmed ? new Date() : null,
    minutes: catalogue.minutesOf(entry),
    conflicts: inConflict ? 1 : 0,
    ...(archived && {
      ...{
        audience: archived.audience,
        level: archived.level,
        takenDown: archived.takenDown,
        cardTakenDown: archived.cardTakenDown,
      },
      declinedAt: toDate(archived.declinedAt),
      topics: archived.topics.length > 0 ? `|${archived.topics.join("|")}|` : "",
    }),
  };
}

async function finish(
  change: Change,
  plan: Plan,
  stored: Stored[],
  differences: Decided[],
  importId: string,
): Promise<void> {
  const { tx, event } = change;
  const { reading } = plan;
  const slots: NewSlot[] = [
    ...stored.flatMap(({ id, placements }) => placements.map((placement) => ({ placement, proposalId: id }))),
    ...plan.breaks.map((placement) => ({ placement, title: placement.title })),
  ];
  const settings = await settingsAfter(tx, event, reading);
  const schedules =
    settings !== null ||
    slots.length > 0 ||
    differences.some(({ accepted, arriving }) => accepted && arriving.length > 0);
  const roomIds = schedules ? await writeRooms(change, reading) : new Map<string, string>();
  if (schedules) {
    const calendar = await calendarAfter(tx, event, reading);
    await tx.event.update({
      where: { id: event.id },
      data: { ...calendar, ...settings, publicVersion: { increment: 1 } },
    });
    await writeOpenings(change, openingHours(reading, calendar.timeZone), roomIds);
  }
  if (settings?.policy)
    change.record({ kind: "policy_changed", facts: { version: event.policyVersion + 1 }, record: settings.policy });
  for (const difference of differences) slots.push(...(await writeDifference(change, difference, roomIds)));
  await writeSlots(change, slots, roomIds);
  await writeArchived(change, plan, stored);
  await revealProposals(change, importId);
  const accepted = differences.filter((difference) => difference.accepted).length;
  change.record({
    kind: "import",
    facts: {
      format: reading.format,
      entries: reading.entries.length,
      created: stored.length,
      duplicates: plan.duplicates,
      changed: differences.length,
      accepted,
    },
  });
}
