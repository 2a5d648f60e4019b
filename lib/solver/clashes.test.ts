import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findClashes, type TimedSlot, type Venue } from "./clashes";
import { slotsAtFault } from "./testing/faults";

const span = (from: number, to: number) => ({ start: from * 60_000, end: to * 60_000 });
const slot = (id: string, from: number, to: number, more: Partial<TimedSlot> = {}): TimedSlot => ({
  id,
  ...span(from, to),
  roomId: "hall",
  proposalId: id,
  speakerIds: [],
  ...more,
});
const anywhere: Venue = { rooms: [] };
const kinds = (slots: TimedSlot[], venue = anywhere) =>
  findClashes(slots, venue).map(({ kind, slotIds }) => `${kind} ${slotIds.join(" ")}`);

describe("findClashes", () => {
  it("reports an overlap in a room, but not talks that touch or take no time", () => {
    expect(kinds([slot("b", 29, 60), slot("a", 0, 30), slot("c", 60, 90), slot("d", 70, 70)])).toEqual(["room a b"]);
  });

  it("reports a pair once, with each speaker that it shares", () => {
    const slots = [
      slot("a", 0, 30, { speakerIds: ["ada", "bo", "cy"] }),
      slot("b", 15, 45, { roomId: "annex", speakerIds: ["bo", "ada"] }),
    ];
    expect(findClashes(slots, anywhere)).toEqual([{ kind: "speaker", slotIds: ["a", "b"], speakerIds: ["ada", "bo"] }]);
  });

  it("asks for changeover between sessions, not beside a break", () => {
    const slots = [slot("a", 0, 30), slot("b", 35, 60), slot("tea", 60, 70, { proposalId: null }), slot("c", 70, 90)];
    expect(kinds(slots, { rooms: [], changeoverMinutes: 10 })).toEqual(["changeover a b"]);
  });

  it("keeps every room clear of a plenary and of a break with no room", () => {
    const slots = [
      slot("keynote", 0, 60, { plenary: true }),
      slot("a", 30, 70, { roomId: "annex" }),
      slot("lunch", 120, 180, { proposalId: null, roomId: null }),
      slot("b", 170, 200),
    ];
    expect(kinds(slots)).toEqual(["room lunch b", "plenary keynote a"]);
  });

  it("keeps repeats of a workshop apart even when it lists no speaker", () => {
    expect(kinds([slot("a", 0, 60), slot("b", 30, 90, { roomId: "annex", proposalId: "a" })])).toEqual(["repeat a b"]);
  });

  it("lets a talk cross midnight from one window into the next", () => {
    const windows = [span(24 * 60, 28 * 60), span(18 * 60, 24 * 60)];
    const venue = { rooms: [{ id: "hall", openings: windows }], availability: new Map([["ada", windows]]) };
    const talk = (id: string, from: number) => slot(id, from, from + 60, { speakerIds: ["ada"] });
    expect(kinds([talk("midnight", 23.5 * 60), talk("late", 27.5 * 60)], venue)).toEqual([
      "hours late",
      "availability late",
    ]);
  });

  it("gives a pile of 20,000 slots an answer of linear size", () => {
    const pile = Array.from({ length: 20_000 }, (_, i) => slot(`s${i}`, 0, 30, { speakerIds: ["ada"] }));
    expect(findClashes(pile, anywhere)).toHaveLength(2 * 19_999);
  });

  it("names exactly the slots that a pair-by-pair check finds", () => {
    const spans = fc.tuple(fc.nat(200), fc.nat(40)).map(([from, length]) => span(from, from + length));
    const slots = fc.array(
      fc.record({
        when: spans,
        roomId: fc.constantFrom("hall", "annex", "attic", null),
        proposal: fc.option(fc.nat(7), { freq: 5 }),
        plenary: fc.nat(9).map((n) => n === 5),
      }),
      { maxLength: 12 },
    );
    const cast = [["ada"], ["ada", "bo"], ["bo"], ["cy"]];
    fc.assert(
      fc.property(slots, fc.array(spans), fc.array(spans), fc.nat(10), (drawn, openings, free, changeoverMinutes) => {
        const timed = drawn.map(({ when, proposal, ...rest }, i) => ({
          ...when,
          ...rest,
          id: `s${i}`,
          proposalId: proposal === null ? null : `p${proposal}`,
          speakerIds: cast[proposal ?? -1] ?? [],
        }));
        const venue = { rooms: [{ id: "attic", openings }], availability: new Map([["cy", free]]), changeoverMinutes };
        const named = new Set(findClashes(timed, venue).flatMap(({ slotIds }) => slotIds));
        expect([...named].sort()).toEqual(slotsAtFault(timed, venue));
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
