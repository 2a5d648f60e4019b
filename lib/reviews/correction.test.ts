import { expect, test } from "vitest";
import { correctScores } from "./correction";
import { simulateReviews } from "./testing/simulate";

const scored = (proposalId, reviewerId, score) => ({ proposalId, reviewerId, score });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`p${index}`)).flat();

test("a harsh reviewer's 3 outranks a kind one's 4", () => {
  const shared = many(20, (id) => [scored(id, "harsh", 2), scored(id, "kind", 4)]);
  const { scores, leans } = correctScores([...shared, scored("a", "harsh", 3), scored("b", "kind", 4)]);
  expect([scores.get("a").raw, scores.get("b").raw]).toEqual([3, 4]);
  expect(scores.get("a").corrected).toBeGreaterThan(scores.get("b").corrected + 0.5);
  expect(leans.get("harsh").lean).toBeCloseTo(-0.85, 1);
});

test("a reviewer who got the good proposals does not count as kind", () => {
  const { leans } = correctScores([
    ...many(20, (id) => ["lucky", "x", "y", "z"].map((who) => scored(id, who, 5))),
    ...many(20, (id) => ["unlucky", "x", "y", "z"].map((who) => scored(`weak ${id}`, who, 1))),
  ]);
  expect(Math.abs(leans.get("lucky").lean)).toBeLessThan(0.3);
});

test("one reviewer's scores stay as they are, and no reviews give no scores", () => {
  const { scores } = correctScores([scored("a", "only", 1), scored("b", "only", 4)]);
  expect([...scores.values()].map(({ corrected }) => corrected)).toEqual([expect.closeTo(1), expect.closeTo(4)]);
  expect(correctScores([]).scores.size).toBe(0);
});

test("corrected scores are nearer to the truth when reviewers lean, and no worse when they do not", () => {
  const errorRatio = (lean) => {
    const { merits, reviews } = simulateReviews({ proposals: 300, reviewers: 20, each: 3, lean });
    const { scores } = correctScores(reviews.map((it) => scored(it.proposal, it.reviewer, it.score)));
    const error = (by) => merits.reduce((sum, merit, at) => sum + (scores.get(at)[by] - 3 - merit) ** 2, 0);
    return error("corrected") / error("raw");
  };
  expect(errorRatio(0.6)).toBeLessThan(0.8);
  expect(errorRatio(0)).toBeLessThan(1.05);
});
