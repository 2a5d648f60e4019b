import { z } from "zod";
import { requirePerson } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput, requiredLine, storableText, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { COMMENT_LIMIT, type Criterion, criteriaOf, MARKS, type Marks, scoreOf } from "./criteria";
import { type Desk, deskOf, type ReviewerScope } from "./projection";
import type { Place } from "./queue";
import { sameRound } from "./rounds";

const reviewSchema = z.object({
  roundId: requiredLine(100),
  revisionId: requiredLine(100),
  number: wholeNumber(1, 1e9),
  outcome: z.enum(["scored", "abstained", "conflict"]).default("scored"),
  comment: storableText(COMMENT_LIMIT).default(""),
});

function parseMarks(criteria: Criterion[], input: unknown): Marks {
  const mark = (name: string): z.ZodType<number> => {
    const message = `Give “${name}” a mark from 1 to ${MARKS.length}.`;
    return z.coerce.number(message).pipe(z.literal(MARKS, message));
  };
  const fields = Object.fromEntries(criteria.map(({ id, name }) => [`mark-${id}`, mark(name)]));
  const parsed = parseInput(z.object(fields), input);
  return Object.fromEntries(criteria.map(({ id }) => [id, parsed[`mark-${id}`]!]));
}

/**
 * Stores or replaces the caller's review. `input` has the fields of the review form, with `mark-ID` for each criterion.
 * Returns where the proposal stood in their queue, to go on from.
 */
export async function saveReview(scope: ReviewerScope, input: unknown): Promise<{ desk: Desk; place: Place }> {
  requirePerson(scope);
  const { roundId, revisionId, number, outcome, comment } = parseInput(reviewSchema, input);
  return changeEvent(scope, async ({ tx, event, now, record }) => {
    const round = await sameRound(tx, event.id, roundId);
    if (!round.open) throw new Refusal("invalid", "This round is closed, so the review was not saved.");
    const desk = await deskOf(tx, scope, round);
    const copy = await tx.reviewCopy.findFirst({
      where: { ...desk.visible, number },
      select: { proposalId: true, reviewCount: true },
    });
    if (!copy) throw new Refusal("missing", "This proposal is not open to you for review.");
    const { proposalId } = copy;
    const criteria = criteriaOf(round);
    const marks = outcome === "scored" ? parseMarks(criteria, input) : {};
    const score = outcome === "scored" ? scoreOf(marks, criteria) : null;
    const key = { proposalId, roundId, reviewerId: desk.reviewerId };
    const review = { outcome, marks, score, comment, revisionId, savedAt: now };
    await tx.review.upsert({
      where: { proposalId_roundId_reviewerId: key },
      create: { ...key, ...review },
      update: review,
    });
    const reviewCount = await tx.review.count({ where: { proposalId, roundId, outcome: "scored" } });
    await tx.reviewCopy.updateMany({ where: { proposalId }, data: { reviewCount } });
    // The entry names neither the proposal nor the score, since an organizer who submitted can read the ledger.
    record({ kind: "review", facts: { round: round.number } });
    return { desk, place: { number, reviewCount: copy.reviewCount } };
  });
}
