import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput, requiredLine, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { inBatches } from "@/lib/platform/batches";
import { refreshCopies } from "./copies";
import { criteriaOf } from "./criteria";
import { rankingOf } from "./ranking";
import { sameRound } from "./rounds";

const nextRoundSchema = z.object({
  roundId: requiredLine(100),
  name: requiredLine(100),
  best: z
    .union(
      [z.literal("").transform(() => undefined), wholeNumber(1, 100_000)],
      "Give a whole number, or leave it empty.",
    )
    .optional(),
});

/**
 * Closes the current round and starts the next, with its settings and criteria, for the proposals that are undecided
 * or waitlisted. With `best`, only that many of the scored ones go on. One with no score always does, and so does the
 * caller's own, or the cut would tell them its rank. Returns how many go on.
 */
export async function startRound(scope: Scope, input: unknown): Promise<number> {
  const { roundId, name, best } = parseInput(nextRoundSchema, input);
  await refreshCopies(scope);
  const ranking = await rankingOf(scope, await sameRound(db(), scope.event.id, roundId));
  return changeEvent(scope, async ({ tx, event, record }) => {
    const round = await sameRound(tx, event.id, roundId);
    const proposal = proposalsOf(scope);
    const undecided = await tx.reviewCopy.findMany({
      where: { inRound: true, proposal: { ...proposal, state: { in: ["submitted", "waitlisted"] } } },
      select: { proposalId: true },
    });
    const goingOn = new Set(undecided.map(({ proposalId }) => proposalId));
    for (const id of [...ranking.keys()].filter((id) => goingOn.has(id)).slice(best ?? Infinity)) goingOn.delete(id);
    if (goingOn.size === 0)
      throw new Refusal("invalid", "No proposal is undecided or waitlisted, so the round would be empty.");

    const { blind, onlyAssigned, reviewsWanted } = round;
    await tx.reviewRound.update({ where: { id: roundId }, data: { open: false } });
    const next = await tx.reviewRound.create({
      data: {
        ...{ eventId: event.id, number: round.number + 1, name, criteria: criteriaOf(round) },
        ...{ blind, onlyAssigned, reviewsWanted },
      },
    });
    await tx.assignment.deleteMany({ where: { proposal } });
    await tx.reviewCopy.updateMany({ where: { proposal }, data: { inRound: false, reviewCount: 0 } });
    for (const batch of inBatches([...goingOn]))
      await tx.reviewCopy.updateMany({ where: { proposalId: { in: batch } }, data: { inRound: true } });
    // A conflict of interest does not end with the round.
    const conflicts = await tx.review.findMany({ where: { roundId, outcome: "conflict" } });
    await tx.review.createMany({
      data: conflicts
        .filter(({ proposalId }) => goingOn.has(proposalId))
        .map((review) => ({ ...review, marks: {}, roundId: next.id })),
    });
    record({ kind: "review_changed", facts: { round: next.number, started: true, proposals: goingOn.size } });
    return goingOn.size;
  });
}
