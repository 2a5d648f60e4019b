import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import type { Progress } from "./effort";
import { timedSlots, type Problem, type Room, type Slot } from "./problem";
import { measureQuality } from "./quality";
import { solve, type Solution } from "./solve";
import { slotsAtFault } from "./testing/faults";
import { at, plantedProblem } from "./testing/planted";

const hours = (from: number, to: number, day = 0) => ({ start: at(day, from * 60), end: at(day, to * 60) });
const room = (id: string, from = 9, to = 12, capacity?: number): Room => ({
  id,
  capacity,
  openings: [hours(from, to)],
});
const place = (roomId: string | null, hour: number) => ({ roomId, start: at(0, hour * 60) });
const talk = (id: string, more: Partial<Slot> = {}): Slot => ({
  id,
  proposalId: id,
  speakerIds: [id],
  minutes: 60,
  place: null,
  ...more,
});
const talks = (count: number, more: (i: number) => Partial<Slot> = () => ({})) =>
  Array.from({ length: count }, (_, i) => talk(`t${i}`, more(i)));
const faults = (problem: Problem, { places }: Solution) => slotsAtFault(timedSlots(problem.slots, places), problem);
const moved = ({ slots }: Problem, { places }: Solution) =>
  slots
    .filter((slot) => JSON.stringify(slot.place) !== JSON.stringify(places.get(slot.id) ?? null))
    .map(({ id }) => id);

function solveFully(problem: Problem, options: Parameters<typeof solve>[1] = {}): Solution {
  const solution = solve(problem, { seconds: 3, ...options });
  expect(solution.unplaced).toEqual([]);
  expect(solution.places.size).toBe(problem.slots.length);
  expect(faults(problem, solution)).toEqual([]);
  return solution;
}

// With the clock stopped only the count of work ends a search, however busy the machine is.
beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

describe("hard rules", () => {
  it("fills two rooms exactly around a pin and a shared speaker", () => {
    const slots = talks(12, (i) => ({ minutes: 30, speakerIds: [i < 5 ? "ada" : `s${i}`] }));
    slots[0] = { ...slots[0]!, pinned: true, place: place("b", 10) };
    const { places } = solveFully({ rooms: [room("a"), room("b")], slots }, { fromScratch: true });
    expect(places.get("t0")).toEqual(place("b", 10));
  });

  it("keeps clear of breaks, in one room or in all", () => {
    const breaks = [
      talk("lunch", { proposalId: null, speakerIds: [], place: place(null, 10) }),
      talk("cleaning", { proposalId: null, speakerIds: [], place: place("a", 9) }),
    ];
    const { places } = solveFully(
      { rooms: [room("a"), room("b")], slots: [...breaks, ...talks(3)] },
      { fromScratch: true },
    );
    expect([...places.values()]).toEqual(expect.arrayContaining([place("a", 11), place("b", 9), place("b", 11)]));
  });

  it("gives a plenary the biggest room, at a time that shuts out no talk", () => {
    const { places } = solveFully({
      rooms: [room("small", 9, 12, 50), room("big", 9, 12, 500)],
      slots: [talk("keynote", { plenary: true }), ...talks(4)],
      availability: new Map([["t0", [hours(9, 10)]]]),
    });
    expect(places.get("keynote")).toEqual(place("big", 10));
  });

  it("never runs repeats of a workshop at once", () => {
    const slots = talks(3, () => ({ proposalId: "workshop", speakerIds: [] }));
    const { places } = solveFully({ rooms: [room("a"), room("b"), room("c")], slots });
    expect(new Set([...places.values()].map(({ start }) => start)).size).toBe(3);
  });

  it("keeps the changeover across a break that is shorter than it", () => {
    const pause = talk("pause", { proposalId: null, speakerIds: [], minutes: 5, place: place(null, 10) });
    const { places } = solveFully({ rooms: [room("a", 9, 11.25)], slots: [pause, ...talks(2)], changeoverMinutes: 15 });
    expect([...places.values()]).toContainEqual(place("a", 10.25));
  });

  it("runs a talk across midnight, and places one of no length in a full room", () => {
    const rooms = [{ id: "a", openings: [hours(23.5, 24), hours(0, 0.5, 1)] }];
    const { places } = solveFully({ rooms, slots: [talk("late"), talk("photo", { minutes: 0 })] });
    expect(places.get("late")).toEqual(place("a", 23.5));
  });

  it.each([
    { seed: 1, rooms: 4, days: 1, fill: 1, limited: 1, margin: 60, shared: 0.5 },
    { seed: 2, rooms: 4, days: 2, fill: 1, changeover: 10, pinned: 0.1, plenaries: true },
    { seed: 3, rooms: 3, days: 1, fill: 1, lengths: [17, 23, 38, 52, 71] },
  ])("places everything in full rooms where a solution is known to exist: %j", (recipe) => {
    solveFully(plantedProblem(recipe), { fromScratch: true, seconds: 10 });
  });

  it("breaks no rule and accounts for every session, whatever it is given", () => {
    const span = fc
      .tuple(fc.nat(300), fc.nat(200))
      .map(([from, length]) => ({ start: at(0, from), end: at(0, from + length) }));
    const slot = fc.record({
      proposal: fc.option(fc.nat(9), { freq: 6 }),
      minutes: fc.oneof(fc.nat(70), fc.constantFrom(0, 30)),
      place: fc.option(fc.record({ roomId: fc.constantFrom("r0", "r1"), start: fc.nat(400).map((m) => at(0, m)) })),
      pinned: fc.nat(5).map((n) => n === 3),
      plenary: fc.nat(9).map((n) => n === 3),
      trackId: fc.constantFrom("x", "y", null),
    });
    const cast = [["ada"], ["ada", "bo"], ["bo"], ["cy"], ["cy", "ada"]];
    const hoursOfRooms = fc.array(fc.array(span, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 3 });
    fc.assert(
      fc.property(
        fc.array(slot, { maxLength: 16, size: "max" }),
        hoursOfRooms,
        fc.array(span),
        fc.nat(15),
        fc.boolean(),
        (drawn, open, free, changeoverMinutes, fromScratch) => {
          const slots = drawn.map(({ proposal, ...rest }, i) => ({
            ...rest,
            id: `s${i}`,
            proposalId: proposal === null ? null : `p${proposal}`,
            speakerIds: cast[proposal ?? -1] ?? [],
          }));
          const rooms = open.map((openings, i) => ({ id: `r${i}`, openings }));
          const problem = { rooms, slots, changeoverMinutes, availability: new Map([["ada", free]]) };
          const solution = solve(problem, { fromScratch, seconds: 0.2 });
          const fixed = slots.filter((s) => s.place && (s.pinned || s.proposalId === null));
          expect(faults(problem, solution)).toEqual(slotsAtFault(timedSlots(fixed), problem));
          expect(moved({ ...problem, slots: fixed }, solution)).toEqual([]);
          const left = slots.filter(({ id, proposalId }) => proposalId !== null && !solution.places.has(id));
          expect(solution.unplaced.map(({ slotId }) => slotId)).toEqual(left.map(({ id }) => id));
          expect(solution.unplaced.map(({ cause }) => cause)).not.toContain("stopped");
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe("soft goals", () => {
  it("finds a room for each track although every room is full", () => {
    const problem = plantedProblem({ seed: 4, rooms: 4, days: 1, fill: 1 });
    const { places } = solveFully(problem, { fromScratch: true, seconds: 10 });
    expect(measureQuality(problem, places)).toMatchObject({ tidyTracks: 4, trackOverlaps: 0 });
  });

  it("runs each track in one block, without gaps", () => {
    const slots = talks(6, (i) => ({ minutes: 20, trackId: `track${i % 2}` }));
    const { places } = solveFully({ rooms: [room("a")], slots });
    const order = timedSlots(slots, places).sort((a, b) => a.start - b.start);
    expect(order.map(({ trackId }) => trackId!.at(-1)).join("")).toMatch(/^(000111|111000)$/);
    expect(order.at(-1)!.end).toBe(at(0, 11 * 60));
  });

  it("sorts audiences into rooms by size", () => {
    const rooms = [room("mid", 9, 10, 200), room("small", 9, 10, 50), room("big", 9, 10, 600)];
    const { places } = solveFully({ rooms, slots: talks(3, (i) => ({ audience: [40, 900, 300][i] })) });
    expect(["t0", "t1", "t2"].map((id) => places.get(id)!.roomId)).toEqual(["small", "big", "mid"]);
  });

  it("leaves out two optional talks sooner than one other", () => {
    const slots = [...talks(2, () => ({ minutes: 30, optional: true, trackId: "x" })), talk("accepted")];
    expect([...solve({ rooms: [room("a", 9, 10)], slots }).places.keys()]).toEqual(["accepted"]);
  });

  it("starts talks on round times where there is time to spare", () => {
    const { places } = solveFully({ rooms: [room("a")], slots: talks(3, () => ({ minutes: 22 })) });
    expect([...places.values()].map(({ start }) => (start - at(0, 540)) / 60_000).sort()).toEqual([0, 25, 50]);
  });
});

describe("repair", () => {
  const full = plantedProblem({ seed: 5, rooms: 4, days: 1, fill: 1, lengths: [30], limited: 0, shared: 0 });
  const victim = full.slots.find((slot) => slot.proposalId && slot.place!.start < at(0, 12 * 60))!;

  it("moves nothing when a speaker drops out", () => {
    const problem = { ...full, slots: full.slots.filter((slot) => slot !== victim) };
    expect(moved(problem, solveFully(problem))).toEqual([]);
  });

  it("swaps just two talks when a speaker can only come later and no room is free", () => {
    const problem = { ...full, availability: new Map([[victim.speakerIds[0]!, [hours(16, 18)]]]) };
    expect(moved(problem, solveFully(problem))).toHaveLength(2);
  });

  it("moves the one talk that overlaps two, and not the two", () => {
    const slots = [
      talk("long", { place: place("a", 9) }),
      talk("x", { minutes: 20, place: place("a", 9.25) }),
      talk("y", { minutes: 20, place: place("a", 9.75) }),
    ];
    const problem = { rooms: [room("a")], slots };
    expect(moved(problem, solveFully(problem))).toEqual(["long"]);
  });

  it("does not give a placed talk's time to two from the tray", () => {
    const slots = [talk("old", { place: place("a", 9) }), ...talks(2, () => ({ minutes: 30 }))];
    const problem = { rooms: [room("a", 9, 10)], slots };
    expect(moved(problem, solve(problem))).toEqual([]);
  });

  it("leaves alone what is in a room with no hours", () => {
    const problem = { rooms: [{ id: "yard", openings: [] }], slots: [talk("picnic", { place: place("yard", 9) })] };
    expect(moved(problem, solveFully(problem))).toEqual([]);
    expect(moved(problem, solveFully(problem, { fromScratch: true }))).toEqual([]);
  });
});

describe("reasons", () => {
  const pin = (id: string, roomId: string, more: Partial<Slot> = {}) =>
    talk(id, { pinned: true, place: place(roomId, 9), ...more });
  const two = [room("a", 9, 10), room("b", 9, 10)];
  const away = new Map([
    ["ada", [hours(9, 10)]],
    ["bo", [hours(10, 11)]],
    ["cy", [hours(15, 16)]],
  ]);

  it.each<[string, string[], Problem]>([
    ["no-hours", [], { rooms: [], slots: [talk("x")] }],
    ["too-long", [], { rooms: two, slots: [talk("x", { minutes: 61 })] }],
    ["speakers-away", ["cy"], { rooms: two, availability: away, slots: [talk("x", { speakerIds: ["ada", "cy"] })] }],
    [
      "speakers-away",
      ["ada", "bo"],
      { rooms: [room("a")], availability: away, slots: [talk("x", { speakerIds: ["ada", "bo", "di"] })] },
    ],
    ["speakers-busy", ["p"], { rooms: two, slots: [pin("p", "a"), talk("x", { speakerIds: ["p", "q"] })] }],
    [
      "repeats",
      [],
      { rooms: two, slots: [pin("p", "a", { speakerIds: [] }), talk("x", { proposalId: "p", speakerIds: [] })] },
    ],
    ["no-plenary-time", [], { rooms: two, slots: [pin("p", "a"), talk("x", { plenary: true })] }],
    ["rooms-full", [], { rooms: [two[0]!], slots: [talk("p", { place: place("a", 9) }), talk("x")] }],
    ["rooms-full", [], { rooms: [two[0]!], slots: [pin("p", "a"), talk("x")] }],
  ])("says %s %j", (cause, speakerIds, problem) => {
    expect(solve(problem).unplaced).toEqual([{ slotId: "x", cause, speakerIds }]);
  });
});

describe("running", () => {
  const problem = plantedProblem({ seed: 6, rooms: 4, days: 1, fill: 0.9 });
  const options = { fromScratch: true, seconds: 2 };

  it("gives one schedule for one seed, and another for another", () => {
    const [first, again, other] = [7, 7, 8].map((seed) => solve(problem, { ...options, seed }));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("reports rising progress, and returns a valid schedule when cancelled", () => {
    const seen: Progress[] = [];
    const solution = solveFully(problem, {
      ...options,
      onProgress: (progress) => seen.push(progress),
      isCancelled: () => seen.length === 4,
    });
    const done = seen.map((progress) => progress.done);
    expect([solution.ending, seen.length]).toEqual(["cancelled", 4]);
    expect(done).toEqual([...new Set(done)].sort());
  });

  it("stops when its time is up, and says which talks it did not reach", () => {
    const isCancelled = () => !vi.advanceTimersByTime(500);
    const solution = solve(problem, { ...options, isCancelled });
    expect(solution.ending).toBe("out-of-time");
    expect(solution.unplaced.map(({ cause }) => cause)).toContain("stopped");
    expect(faults(problem, solution)).toEqual([]);
  });

  it.each<[RegExp, Partial<Problem>, number]>([
    [/seconds/, {}, Number.NaN],
    [/at most 10000 sessions/, { slots: talks(10_001) }, 1],
    [/opening times/, { rooms: Array.from({ length: 5001 }, (_, i) => room(`r${i}`)) }, 1],
    [/ten years/, { rooms: [{ id: "a", openings: [hours(9, 10), hours(9, 10, 4000)] }] }, 1],
  ])("refuses what is past a limit: %s", (message, change, seconds) => {
    expect(() => solve({ ...problem, ...change }, { seconds })).toThrow(message);
  });
});
