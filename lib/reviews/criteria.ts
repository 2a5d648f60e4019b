import type { Prisma, Review, ReviewRound } from "@/lib/platform/database/types";

export const MARKS = [1, 2, 3, 4, 5] as const;
export const MOST_CRITERIA = 8;
export const COMMENT_LIMIT = 5_000;

export type Criterion = { id: string; name: string; hint: string; weight: number };

/** A mark for each criterion, by its id. */
export type Marks = Record<string, number>;

/** What a new event starts with, so that it can be reviewed with no set-up. */
export const FIRST_ROUND = {
  number: 1,
  name: "First round",
  criteria: [{ id: "overall", name: "Overall", hint: "1 is a clear no, 5 a clear yes.", weight: 1 }],
} satisfies Omit<Prisma.ReviewRoundCreateManyInput, "eventId">;

export function criteriaOf(round: Pick<ReviewRound, "criteria">): Criterion[] {
  return round.criteria as Criterion[];
}

export function marksOf(review: Pick<Review, "marks">): Marks {
  return review.marks as Marks;
}

/** The weighted mean of the marks. A criterion that was added after the review does not count in it. */
export function scoreOf(marks: Marks, criteria: readonly Criterion[]): number {
  const marked = criteria.filter(({ id }) => id in marks);
  const points = marked.reduce((sum, { id, weight }) => sum + weight * marks[id]!, 0);
  return points / marked.reduce((sum, { weight }) => sum + weight, 0);
}
