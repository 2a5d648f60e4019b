import { describe, expect, it } from "vitest";
import { parseLanguage } from "./language";
import { minutesInName, parseMinutes } from "./minutes";
import { parseMoment, plain, splitRange } from "./moment";
import { joinTexts, readableText } from "./readable-text";
import { parseTimeZone, zoneWithOffsets } from "./time-zone";

describe("parseMoment", () => {
  it.each([
    "2027-03-14T14:30",
    "2027-03-14 14:30:00.000",
    "2027-03-14T15:30:00+0100",
    "2027-03-14T09:30-05:00",
    "2027-03-14T15:30:00+01:00[Europe/Berlin]",
    "2027/03/14 5:30:00 PM GMT+3",
    "14.03.2027 14.30 Uhr",
    "14/03/27, 14h30",
    "Sunday, March 14th, 2027 at 2:30 p.m.",
    "Sun, 14 Mar 2027 14:30:00 GMT",
    "14. März 2027 14:30",
    "14-Mar-27 14:30",
    "２０２７年３月１４日 １４:３０",
    "46460.604166667",
  ])("reads %s", (text) => {
    const { date, clock } = parseMoment(plain(text), "day-first") ?? {};
    expect(new Date(date! + clock!.time - (clock!.offset ?? 0)).toISOString()).toBe("2027-03-14T14:30:00.000Z");
  });

  it.each(["Day 1", "March 14", "2027-13-01", "2027-03-14 10:75", "13:00 PM", "1805014800"])("refuses %s", (text) => {
    expect(parseMoment(text, "day-first")).toBeNull();
  });

  it("reads 12 AM as midnight and 12 PM as noon", () => {
    expect(["12:00 AM", "12 pm"].map((text) => parseMoment(text, "day-first")?.clock?.time)).toEqual([
      0,
      12 * 3_600_000,
    ]);
  });
});

it.each([
  ["10:00-10:45", ["10:00", "10:45"]],
  ["11:30 – 1:00 PM", ["11:30", "1:00 PM"]],
  ["2027-03-14 10:00 - 11:00", ["2027-03-14 10:00", "11:00"]],
  ["2027-03-14 10:00-05:00", ["2027-03-14 10:00-05:00", ""]],
  ["2027-03-14 10:00:00 -05:00", ["2027-03-14 10:00:00 -05:00", ""]],
  ["2027-03-14 10:00-10:45", ["2027-03-14 10:00", "10:45"]],
])("tells a range from an offset in %s", (text, parts) => {
  expect(splitRange(text)).toEqual(parts);
});

it("reads lengths", () => {
  expect(
    ["90", "90.0", "9e1", "1:30", "01:30:00", "90 min", "1h30", "1,5 Std.", "PT1H30M", "９０"].map(parseMinutes),
  ).toEqual(Array(10).fill(90));
  expect(["1.5", "1.000", "1:75", "long"].map(parseMinutes)).toEqual(Array(4).fill(null));
  expect(
    ["Talk (30-45 minutes)", "Workshop (2h)", "Lab (1.5 hours)", "30 min + 10min Q&A", "Web3 meetup"].map(
      minutesInName,
    ),
  ).toEqual([45, 120, 90, null, null]);
});

it("reads languages", () => {
  expect(["EN", "pt_br", "de-formal", "German", "Français", "日本語", "Any"].map(parseLanguage)).toEqual([
    "en",
    "pt-BR",
    "de",
    "de",
    "fr",
    "ja",
    null,
  ]);
});

it("knows zones by name only, and finds one for a set of offsets", () => {
  expect(["europe/berlin", "utc", "CET", "+01:00", "Mars/Base"].map(parseTimeZone)).toEqual([
    "Europe/Berlin",
    "UTC",
    null,
    null,
    null,
  ]);
  const at = (iso: string, hours: number) => ({ instant: Date.parse(iso), offset: hours * 3_600_000 });
  expect(zoneWithOffsets([at("2027-03-14", -5)])).toBe("Etc/GMT+5");
  expect(zoneWithOffsets([at("2027-03-14", 5.75)])).toMatch(/^Asia\/Kat/);
});

describe("readableText", () => {
  it.each([
    [
      '<h2>Plan</h2><p>See <a href="https://example.org">this</a>&nbsp;one</p>',
      "Plan\n\nSee this (https://example.org)\u00a0one",
    ],
    ["First line\r\nwith <b>bold</b> and Vec<T><br>next", "First line\nwith bold and Vec<T>\nnext"],
    ['<table><tr><td colspan="999999999">One</td><td>two</td></tr><tr><td>Three</td></tr></table>', "One two\nThree"],
    [`<p>${"<span>".repeat(500)}Deep</p>`, "Deep"],
    ["Run `<b>x</b> &amp;` and <i>see</i>", "Run `<b>x</b> &amp;` and see"],
  ])("converts %s", (html, text) => {
    expect(readableText(html)).toBe(text);
  });

  it.each(["Why <script>alert(1)</script> runs", "The <div> soup:\n    a < b", "Use `<p>text</p>`", "R&D <3"])(
    "leaves %s alone",
    (text) => {
      expect(readableText(text)).toBe(text);
    },
  );

  it("keeps once a description that repeats the abstract", () => {
    expect([joinTexts("One.", "One. Two."), joinTexts("One.", ""), joinTexts("One.", "Two.")]).toEqual([
      "One. Two.",
      "One.",
      "One.\n\nTwo.",
    ]);
  });
});
