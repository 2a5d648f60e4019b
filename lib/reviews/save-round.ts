import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { ReviewRound } from "@/lib/platform/database/types";
import { parseInput, requiredLine, storableText, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { inBatches } from "@/lib/platform/batches";
import { type Criterion, criteriaOf, marksOf, MOST_CRITERIA, scoreOf } from "./criteria";
import { sameRound } from "./rounds";

const ticked = z.coerce.boolean().default(false);

const settingsSchema = z.object({
  roundId: requiredLine(100),
  name: requiredLine(100),
  reviewsWanted: wholeNumber(1, 20),
  open: ticked,
  blind: ticked,
  onlyAssigned: ticked,
});

export async function saveRoundSettings(scope: Scope, input: unknown): Promise<void> {
  const { roundId, ...settings } = parseInput(settingsSchema, input);
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { number } = await sameRound(tx, event.id, roundId);
    await tx.reviewRound.update({ where: { id: roundId }, data: settings });
    const { open, blind, onlyAssigned, reviewsWanted } = settings;
    record({ kind: "review_changed", facts: { round: number, open, blind, onlyAssigned, reviewsWanted } });
  });
}

const criteriaSchema = z.object({
  roundId: requiredLine(100),
  /** A row with no name is dropped, and one with no id is new. */
  criteria: z
    .array(
      z.object({
        id: storableText(100).default(""),
        name: storableText(60),
        hint: storableText(300).default(""),
        weight: wholeNumber(1, 10),
      }),
    )
    .transform((rows) => rows.filter(({ name }) => name))
    .refine((rows) => rows.length > 0, "Keep at least one criterion.")
    .refine((rows) => rows.length <= MOST_CRITERIA, `A round takes up to ${MOST_CRITERIA} criteria.`)
    .refine((rows) => new Set(rows.map(({ name }) => name)).size === rows.length, "Two criteria have the same name."),
});

export async function saveCriteria(scope: Scope, input: unknown): Promise<void> {
  const { roundId, criteria: rows } = parseInput(criteriaSchema, input);
  await changeEvent(scope, async (change) => {
    const round = await sameRound(change.tx, change.event.id, roundId);
    const unclaimed = new Set(criteriaOf(round).map(({ id }) => id));
    const criteria = rows.map((row) => ({
      ...row,
      id: unclaimed.delete(row.id) ? row.id : crypto.randomUUID().slice(0, 8),
    }));
    await rescore(change, round, criteria);
    await change.tx.reviewRound.update({ where: { id: roundId }, data: { criteria } });
    change.record({
      kind: "review_changed",
      facts: { round: round.number, weights: rows.map(({ weight }) => weight) },
    });
  });
}

/** Applies new weights to the reviews that are in, and refuses to throw away a mark. */
async function rescore({ tx }: Change, round: ReviewRound, criteria: Criterion[]): Promise<void> {
  const removed = criteriaOf(round).filter(({ id }) => !criteria.some((kept) => kept.id === id));
  const reviews = await tx.review.findMany({
    where: { roundId: round.id, outcome: "scored" },
    select: { proposalId: true, reviewerId: true, marks: true, score: true },
  });
  const changed = new Map<number, { proposalId: string; reviewerId: string }[]>();
  for (const review of reviews) {
    const lost = removed.find(({ id }) => id in marksOf(review));
    if (lost)
      throw new Refusal(
        "invalid",
        `Reviewers have marked “${lost.name}”. Rename it, lower its weight or start a new round.`,
      );
    const score = scoreOf(marksOf(review), criteria);
    if (score === review.score) continue;
    if (!changed.has(score)) changed.set(score, []);
    changed.get(score)!.push({ proposalId: review.proposalId, reviewerId: review.reviewerId });
  }
  for (const [score, keys] of changed)
    for (const batch of inBatches(keys))
      await tx.review.updateMany({
        where: { OR: batch.map((key) => ({ ...key, roundId: round.id })) },
        data: { score },
      });
}
