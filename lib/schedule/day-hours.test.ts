import fc from "fast-check";
import { expect, it } from "vitest";
import { mergeSpans } from "@/lib/solver/spans";
import { hoursByDay, parseHours } from "./day-hours";

const span = (start: string, end: string) => ({ start: Date.parse(start), end: Date.parse(end) });
const read = (text: string, date = "2035-07-02") => parseHours({ [`hours-${date}`]: text }, "Europe/Amsterdam");

it("reads hours as people write them, in the event's zone", () => {
  expect(read("9-13; 14.00 – 17:30,")).toEqual([
    span("2035-07-02T07:00Z", "2035-07-02T11:00Z"),
    span("2035-07-02T12:00Z", "2035-07-02T15:30Z"),
  ]);
  expect(read("22:00-02:00", "2035-01-08")).toEqual([span("2035-01-08T21:00Z", "2035-01-09T01:00Z")]);
  expect(read("All day", "2035-03-25")).toEqual([span("2035-03-24T23:00Z", "2035-03-25T22:00Z")]);
  expect(read(" ")).toEqual([]);
});

it.each(["morning", "9", "9-9", "25:00-26:00", "09:60-11:00", "9-24:30", "9-10,".repeat(25)])("refuses %s", (text) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ fields: { "hours-2035-07-02": expect.any(String) } }));
});

it("refuses a day that does not exist, and too many days", () => {
  expect(() => read("9-10", "2035-02-30")).toThrow(/not a date/);
  const days = Object.fromEntries(Array.from({ length: 401 }, (_, i) => [`hours-${i}`, ""]));
  expect(() => parseHours(days, "UTC")).toThrow(/at most 400 days/);
});

it("reads back what it shows, whatever runs past midnight or for days", () => {
  const quarter = (count: number) => Date.UTC(2035, 6, 1) + count * 900_000;
  const spans = fc.tuple(fc.nat(300), fc.nat(250)).map(([a, b]) => ({ start: quarter(a), end: quarter(a + b + 1) }));
  const zones = fc.constantFrom("UTC", "Asia/Kathmandu", "America/Los_Angeles");
  fc.assert(
    fc.property(fc.array(spans, { maxLength: 4 }).map(mergeSpans), zones, (merged, timeZone) => {
      const days = hoursByDay(merged, { timeZone, startsOn: "2035-07-02", endsOn: "2035-07-03" });
      expect(parseHours(Object.fromEntries(days.map(({ field, text }) => [field, text])), timeZone)).toEqual(merged);
    }),
    { seed: 1 },
  );
});
