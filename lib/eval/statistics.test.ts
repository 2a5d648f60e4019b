import { expect, it } from "vitest";
import { percentile, signTest, wilsonRate } from "./statistics";

it.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])("gives the Wilson interval of %i in %i", (count, of, low, high) => {
  expect(wilsonRate(count, of)).toEqual({ count, of, low, high });
});

it.each([
  [0, 0, 1],
  [5, 0, 0.0625],
  [1, 9, 0.021484],
  [3000, 3000, 1],
  [3000, 2000, 0],
])("gives the sign test of %i against %i", (heads, tails, chance) => {
  expect(signTest(heads, tails)).toBeCloseTo(chance, 5);
});

it("takes percentiles by rank", () => {
  expect([0.5, 0.95].map((share) => percentile([100, 9, 20, 3], share))).toEqual([9, 100]);
  expect(percentile([], 0.5)).toBeNull();
});
