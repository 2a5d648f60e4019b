import { expect, it } from "vitest";
import { capConfidence } from "./confidence";

it.each([
  [0.9, 0, 0, 0, 0.9],
  [0.9, 1, 0, 0, 0.8],
  [1, 1, 1, 3, 0.3],
  [0.2, 1, 0, 0, 0.2],
  [1, 9, 0, 0, 0.05],
  [0, 0, 0, 0, 0.05],
  [NaN, 0, 0, 0, 0.05],
  [0.123456, 0, 0, 0, 0.1235],
])("caps %d with %i signals, %i conflicts and %i rejects at %d", (model, signals, conflicts, rejects, capped) => {
  expect(capConfidence(model, { signals, conflicts, rejects })).toBe(capped);
});
