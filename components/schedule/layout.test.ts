import { expect, it } from "vitest";
import { boxOf, lanesOf, snap } from "./layout";

const minutes = (count: number) => count * 60_000;
const scale = { start: minutes(60), end: minutes(180), pixelsPerMinute: 2 };

it("shares the width only among slots that overlap", () => {
  const slots = [
    [0, 60],
    [10, 10],
    [20, 10],
    [60, 30],
    [90, 0],
    [90, 30],
  ];
  const lanes = lanesOf(slots.map(([start, length]) => ({ start: minutes(start), minutes: length })));
  expect(lanes.map(({ lane, lanes }) => `${lane}/${lanes}`)).toEqual(["0/2", "1/2", "1/2", "0/1", "0/2", "1/2"]);
});

it("keeps boxes and snapped starts inside the time shown", () => {
  expect(boxOf({ start: -Infinity, end: minutes(90) }, scale)).toEqual({ top: 0, height: 60 });
  expect([0, 72, 73, 500].map((time) => snap(minutes(time), scale))).toEqual([60, 70, 75, 175].map(minutes));
});
