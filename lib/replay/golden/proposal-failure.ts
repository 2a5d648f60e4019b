import type { Scope } from "@/lib/auth/scope";
import { policyOf } from "@/lib/events/read-event";
import { type Facts, LEDGER_KINDS, type LedgerKind } from "@/lib/ledger/entry";
import { db } from "@/lib/platform/runtime";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { standingSignalsOf, textOf } from "@/lib/proposals/content";
import { type Download, type Failure, goldenDownload } from "./golden-download";

/** The facts that are closed codes, and so say nothing about anyone. */
const TOLD_FACTS = ["verdict", "status", "violations", "outcome", "writer", "action", "runContext", "to"];

/** The golden case of one stored revision, with its proposal's timeline from the ledger. Null if nothing was caught. */
export async function revisionGoldenCase({ event }: Scope, revisionId: string): Promise<Download | null> {
  const revision = await db().revision.findFirst({ where: { id: revisionId, eventId: event.id } });
  if (!revision) return null;
  const rows = await db().ledgerEntry.findMany({
    where: { eventId: event.id, proposalId: revision.proposalId },
    orderBy: { sequence: "asc" },
    include: { record: true },
  });
  const entries = rows.map((row) => ({ ...row, kind: row.kind as LedgerKind, facts: row.facts as Facts }));

  return goldenDownload({
    text: textOf(revision),
    policy: policyOf(event) ?? DEFAULT_POLICY,
    signals: standingSignalsOf(revision),
    attempts: entries
      .filter(({ kind, facts, record }) => kind === "generation" && facts.revisionId === revisionId && record)
      .map(({ facts, record }) => ({ ...facts, ...JSON.parse(record!.body) }) as Failure["attempts"][number]),
    timeline: entries.map(({ at, sequence, kind, facts }) => {
      const told = TOLD_FACTS.filter((name) => String(facts[name] ?? "")).map((name) => `${name}: ${facts[name]}`);
      return { at, what: [`Ledger entry ${sequence}: ${LEDGER_KINDS[kind]}`, ...told].join("; ") };
    }),
  });
}

/** The versions of a proposal in which a guard caught something, oldest first. */
export async function caughtRevisions(
  { event }: Scope,
  proposalId: string,
): Promise<{ id: string; createdAt: Date }[]> {
  const where = { eventId: event.id, proposalId };
  const revisions = await db().revision.findMany({
    where,
    select: { id: true, createdAt: true, signals: true, cleared: true },
    orderBy: { createdAt: "asc" },
  });
  const calls = await db().ledgerEntry.findMany({ where: { ...where, kind: "generation", record: { isNot: null } } });
  const refused = calls.map(({ facts }) => facts as Facts).filter(({ violations }) => String(violations));
  return revisions
    .filter(
      (revision) =>
        standingSignalsOf(revision).some(({ kind }) => kind !== "not_checked") ||
        refused.some(({ revisionId }) => revisionId === revision.id),
    )
    .map(({ id, createdAt }) => ({ id, createdAt }));
}
