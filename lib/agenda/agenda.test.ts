import fc from "fast-check";
import ICAL from "ical.js";
import { describe, expect, test } from "vitest";
import { setRuntime } from "@/lib/platform/runtime";
import { fromLocal, MINUTE } from "@/lib/platform/time";
import { WITHHELD_NAME } from "@/lib/releases/programme";
import { agendaOf } from "./build-agenda";
import { clockFor, timeWithin, zoneName } from "./clock";
import { excerpt } from "./excerpt";
import { favouritesCalendar } from "./favourites-calendar";
import { applyFilters, facetValues, NO_FILTERS, readFilters } from "./filters";
import { layOutGrid } from "./grid-layout";
import { sectionsOf } from "./sections";
import { speakersByInitial } from "./speakers";
import { currentDay, nowAndNext, overlapping } from "./tabs";

const berlin = (time) => +fromLocal(`2030-06-${time}`, "Europe/Berlin");

/** Each talk is a session's fields, with `at` a list of [start, minutes, room]. */
function programmeOf(talks, timeZone = "Europe/Berlin") {
  const blank = { abstract: "", language: "en", speakers: [], card: null, track: null, format: null };
  return {
    event: { slug: "conf", name: "Conf", timeZone, publicVersion: 1 },
    release: { createdAt: new Date(0) },
    rooms: ["Hall", "Annex"].map((name) => ({ id: name, name })),
    sessions: talks.map((talk, i) => ({ ...blank, id: `s${i}`, number: i + 1, title: `Talk ${i + 1}`, ...talk })),
    slots: talks.flatMap(({ at = [] }, i) =>
      at.map(([start, minutes, roomId = "Hall"], n) => ({
        id: `slot-${i}-${n}`,
        sessionId: `s${i}`,
        roomId,
        start,
        end: start + minutes * MINUTE,
      })),
    ),
  };
}

const numbers = (entries) => entries.map(({ number }) => number);

describe("days and times", () => {
  test("a talk across midnight is listed once, and the small hours stay with their evening", () => {
    const agenda = agendaOf(
      programmeOf([
        { at: [[berlin("01T23:30"), 60]] },
        { at: [[berlin("02T03:30"), 30]] },
        { at: [[berlin("02T09:00"), 30]] },
        {},
      ]),
    );
    const sections = sectionsOf(agenda, agenda.entries, "all", 0);
    expect(sections.map(({ day, entries }) => [day?.date, numbers(entries)])).toEqual([
      ["2030-06-01", [1, 2]],
      ["2030-06-02", [3]],
      [undefined, [4]],
    ]);
    expect(timeWithin(clockFor("Europe/Berlin"), berlin("02T03:30"), sections[0].day.weekday)).toBe("Sun 03:30");
  });

  test.for([
    ["Europe/Berlin", "18:00"],
    ["Asia/Kathmandu", "21:45"],
    ["America/St_Johns", "13:30"],
  ])("in %s a box lies where the axis has its time", ([zone, label]) => {
    const { entries, rooms } = agendaOf(programmeOf([{ at: [[berlin("01T18:00"), 120]] }]));
    const clock = clockFor(zone);
    const { ticks, columns } = layOutGrid(entries, rooms, clock);
    const [first, second] = ticks;
    const minutes = (instant) =>
      clock
        .time(instant)
        .split(":")
        .reduce((hours, rest) => hours * 60 + Number(rest), 0);
    expect(clock.time(entries[0].when.start)).toBe(label);
    expect(clock.time(first.instant)).toMatch(/:00$/);
    expect(columns[0].boxes[0].top / second.top).toBeCloseTo(
      (minutes(entries[0].when.start) - minutes(first.instant)) / 60,
      1,
    );
  });

  test("zones are named as people say them", () => {
    expect(["America/Argentina/Buenos_Aires", "Etc/GMT-1", "Etc/GMT+5", "UTC"].map(zoneName)).toEqual([
      "Buenos Aires time",
      "UTC+1",
      "UTC−5",
      "UTC",
    ]);
  });
});

test("no box of the grid covers another, however the slots overlap and however short they are", () => {
  const slot = fc.tuple(fc.nat(300), fc.oneof(fc.nat(90), fc.constant(10_000)), fc.constantFrom("Hall", "Annex", null));
  const separate = (slots) => {
    const talks = slots.map(([offset, minutes, room]) => ({
      at: [[berlin("01T09:00") + offset * MINUTE, minutes, room]],
    }));
    const { entries, rooms } = agendaOf(programmeOf(talks));
    const { columns, height } = layOutGrid(entries, rooms, clockFor("Europe/Berlin"));
    expect(columns.flatMap(({ boxes }) => boxes)).toHaveLength(slots.length);
    for (const { boxes } of columns) {
      for (const a of boxes) {
        expect(a.top + a.height).toBeLessThanOrEqual(height);
        const beside = boxes.filter((b) => b !== a && a.top < b.top + b.height && b.top < a.top + a.height);
        expect(beside.every(({ lane, lanes }) => lane !== a.lane && lanes === a.lanes)).toBe(true);
      }
    }
  };
  fc.assert(fc.property(fc.array(slot, { minLength: 1, maxLength: 20 }), separate), { seed: 5, numRuns: 60 });
});

describe("filters", () => {
  const card = { summary: "Keeps tiles offline.", level: "beginner", topics: ["maps", "web"], writer: "model" };
  const agenda = agendaOf(
    programmeOf([
      { title: "Große Karten", language: "de", track: "Geo", card, format: "Talk" },
      { title: "C++ (100%)", speakers: [{ name: "Zoë Ávila" }], track: "Code", abstract: "About **tiles** too." },
      { title: "地図の作り方", language: "ja", track: "Geo", at: [[berlin("01T09:00"), 30, "Annex"]] },
    ]),
  );
  test.for([
    [{ q: "GROSSE" }, [1]],
    [{ q: "avila zoe" }, [2]],
    [{ q: "c++ (" }, [2]],
    [{ q: "地図" }, [3]],
    [{ q: "tiles" }, [1, 2]],
    [{ track: "Geo", language: "de" }, [1]],
    [{ level: "beginner", topic: "web" }, [1]],
    [{ room: "Annex" }, [3]],
    [{ track: "Geo", q: "zoe" }, []],
  ])("%o finds %o", ([filters, found]) => {
    expect(numbers(applyFilters(agenda.entries, { ...NO_FILTERS, ...filters }))).toEqual(found);
  });

  test("a facet is offered only if it tells sessions apart", () => {
    expect(facetValues(agenda, "level")).toEqual(["beginner"]);
    expect(facetValues(agendaOf(programmeOf([{}, {}])), "language")).toEqual([]);
  });

  test("an address gives only strings of a sane length", () => {
    expect(readFilters({ q: "x".repeat(999), track: ["a", "b"], other: "1" })).toEqual({
      ...NO_FILTERS,
      q: "x".repeat(200),
    });
  });
});

test("now and next, today's tab and overlapping favourites", () => {
  const slots = [
    ["01T09:00", 60],
    ["01T09:30", 60, "Annex"],
    ["01T10:30", 30],
    ["01T11:00", 30],
    ["02T09:00", 30, "Annex"],
  ];
  const agenda = agendaOf(programmeOf(slots.map(([start, ...rest]) => ({ at: [[berlin(start), ...rest]] }))));
  const { running, next } = nowAndNext(agenda.entries, berlin("01T10:00"));
  expect([numbers(running), numbers(next)]).toEqual([[2], [3]]);
  const days = ["01T05:00", "01T08:00", "01T11:15", "01T22:00", "02T09:30"].map((time) =>
    currentDay(agenda, berlin(time)),
  );
  expect(days).toEqual([null, "2030-06-01", "2030-06-01", "2030-06-02", null]);
  expect([...overlapping(agenda.entries)]).toEqual([0, 1]);
});

test("an excerpt is plain, short and cut between words", () => {
  expect(excerpt("A [link](https://example.org) and\n\n*more*.")).toBe("A link and more.");
  expect(excerpt("seven, ".repeat(99))).toMatch(/^(seven, ){27}seven…$/);
  for (const text of ["語".repeat(999), `a${"😀".repeat(999)}`, "x".repeat(20_000)]) {
    const { length } = excerpt(text);
    expect([length > 150 && length <= 201, excerpt(text).isWellFormed()]).toEqual([true, true]);
  }
});

test("speakers are listed once under their initial, except one whose name is held", () => {
  const [emile, ada, held] = ["Émile", "ada", WITHHELD_NAME].map((name) => ({ id: name, name, biography: "" }));
  const programme = programmeOf([{ speakers: [emile, held] }, { speakers: [ada, { ...emile, biography: "Maps." }] }]);
  expect(speakersByInitial(programme)).toMatchObject([
    ["A", [{ name: "ada" }]],
    ["E", [{ name: "Émile", biography: "Maps.", sessionNumbers: [1, 2] }]],
  ]);
});

test("a favourites calendar has each repeat under its own id, and skips what is gone", () => {
  setRuntime({ settings: { url: "http://conf.example" } });
  const repeats = ["01T09:00", "01T14:00", "02T09:00"].map((time) => [berlin(time), 90]);
  const programme = programmeOf([{ at: repeats }, { at: [[berlin("01T11:00"), 30]] }]);
  const events = new ICAL.Component(ICAL.parse(favouritesCalendar(programme, "1,77")))
    .getAllSubcomponents("vevent")
    .map((it) => new ICAL.Event(it));
  expect(events.map(({ uid, startDate }) => [uid, +startDate.toJSDate()])).toEqual(
    repeats.map(([start], n) => [`slot-0-${n}`, start]),
  );
  for (const list of ["", "1,,2", "one"]) expect(favouritesCalendar(programme, list)).toBeNull();
});
