import { setTimeout } from "node:timers/promises";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import type { Queries } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { SECOND } from "@/lib/platform/time";

/** A running import writes many times a second. One that has been silent for this long has died. */
export const ABANDONED_AFTER = 10 * SECOND;
const POLL = 250;
const BATCH = 500;

export function countImports(queries: Queries, event: { id: string }): Promise<number> {
  return queries.ledgerEntry.count({ where: { eventId: event.id, kind: "import" } });
}

/** Waits for another import of the event to end, and clears away what one that died has left. */
export async function awaitTurn(scope: Scope): Promise<void> {
  for (;;) {
    const latest = await db().proposal.findFirst({
      where: { eventId: scope.event.id, stagedBy: { not: null } },
      orderBy: { number: "desc" },
    });
    if (!latest?.stagedBy) return;
    if (Math.abs(Date.now() - latest.createdAt.getTime()) < ABANDONED_AFTER) await setTimeout(POLL);
    else await discardStaged(scope, latest.stagedBy);
  }
}

/** Refuses unless the hidden proposals are exactly those that this import wrote, and no other import has ended since. */
export async function checkTurn(
  { tx, event }: Change,
  importId: string,
  written: number,
  basis: number,
): Promise<void> {
  const staged = await tx.proposal.groupBy({
    by: ["stagedBy"],
    where: { eventId: event.id, stagedBy: { not: null } },
    _count: true,
  });
  const alone = staged.every(({ stagedBy }) => stagedBy === importId) && (staged[0]?._count ?? 0) === written;
  if (!alone || (await countImports(tx, event)) !== basis) throw overtaken();
}

export function overtaken(): Refusal {
  return new Refusal(
    "stale",
    "The event was changed while the file was being imported. Nothing was imported: try again.",
  );
}

/** Removes an import's hidden proposals in short transactions, then the speakers and choices that only they used. */
export async function discardStaged(scope: Scope, importId: string, newChoices: string[] = []): Promise<void> {
  const where = { eventId: scope.event.id, stagedBy: importId };
  for (let removed = BATCH; removed === BATCH;) {
    removed = await changeEvent(scope, async ({ tx }) => {
      const proposals = await tx.proposal.findMany({
        where,
        select: { revisionId: true, speakers: true },
        take: BATCH,
      });
      await tx.revision.deleteMany({ where: { id: { in: proposals.map(({ revisionId }) => revisionId) } } });
      const speakerIds = proposals.flatMap(({ speakers }) => speakers.map(({ speakerId }) => speakerId));
      for (const ids of inBatches(speakerIds, BATCH)) {
        await tx.speaker.deleteMany({
          where: { id: { in: ids }, proposals: { none: {} }, availability: { none: {} } },
        });
      }
      return proposals.length;
    });
  }
  for (const ids of inBatches(newChoices, BATCH)) {
    await changeEvent(scope, async ({ tx }) => {
      const unused = { where: { id: { in: ids }, proposals: { none: {} } } };
      await tx.track.deleteMany(unused);
      await tx.format.deleteMany(unused);
      await tx.question.deleteMany({ where: { id: { in: ids }, answers: { none: {} } } });
    });
  }
}
