import fc from "fast-check";
import { expect, test } from "vitest";
import { balance } from "./balance";

const cost = (chosen, before) =>
  before.reduce((sum, load, who) => sum + (load + chosen.flat().filter((it) => it === who).length) ** 2, 0);

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

test("no other choice of eligible reviewers has more even loads", () => {
  const need = fc.record({ wanted: fc.integer({ min: -1, max: 2 }), eligible: fc.subarray([0, 1, 2, 3]) });
  const loads = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(need, { minLength: 3, maxLength: 6 }), loads, (needs, before) => {
      const options = needs.map(({ wanted, eligible }) =>
        subsets(eligible, Math.max(0, Math.min(wanted, eligible.length))),
      );
      const chosen = balance(needs, before);
      chosen.forEach((reviewers, at) => expect(options[at]).toContainEqual(reviewers.toSorted()));
      const plans = options.reduce((all, each) => all.flatMap((plan) => each.map((it) => [...plan, it])), [[]]);
      expect(cost(chosen, before)).toBe(Math.min(...plans.map((plan) => cost(plan, before))));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("reviewers are mixed, so that each can be compared with every other", () => {
  const eligible = [0, 1, 2, 3, 4, 5];
  const chosen = balance(Array(90).fill({ wanted: 2, eligible }), Array(6).fill(0));
  expect(new Set(chosen.map((pair) => pair.toSorted().join())).size).toBe(15);
});
