import { type Clash, findClashes } from "@/lib/solver/clashes";
import { type Problem, timedSlots } from "@/lib/solver/problem";
import type { Span } from "@/lib/solver/spans";

// The working schedule as plain values, shared by the server and the editor. Times are epoch milliseconds.

export const MOST_MINUTES = 7 * 24 * 60;

export interface SlotValues {
  /** Null for a break. */
  proposalId: string | null;
  /** A break's name. */
  title: string | null;
  /** Null in the tray, and for a break in every room. */
  roomId: string | null;
  /** Null in the tray. */
  start: number | null;
  minutes: number;
  pinned: boolean;
  plenary: boolean;
}

export interface Slot extends SlotValues {
  id: string;
}

/** Adds, alters or removes a slot, provided that it still is as `before`. Swapping the two undoes it. */
export interface SlotChange {
  id: string;
  before: SlotValues | null;
  after: SlotValues | null;
}

export interface Talk {
  id: string;
  number: number;
  title: string;
  /** Not accepted yet. It can be tried in the schedule, and no release shows it. */
  undecided: boolean;
  trackId: string | null;
  speakerIds: string[];
  minutes: number;
  audience: number | null;
}

export interface Room {
  id: string;
  name: string;
  capacity: number | null;
  openings: Span[];
}

export interface Person {
  id: string;
  name: string;
  /** Null if they can speak at any time. */
  availability: Span[] | null;
}

export interface Schedule {
  /** Rises with every change to the event. */
  stamp: number;
  timeZone: string;
  startsOn: string;
  endsOn: string;
  changeoverMinutes: number;
  rooms: Room[];
  tracks: { id: string; name: string }[];
  talks: Talk[];
  speakers: Person[];
  slots: Slot[];
}

export function byId<Row extends { id: string }>(rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

export function valuesOf({ proposalId, title, roomId, start, minutes, pinned, plenary }: SlotValues): SlotValues {
  return { proposalId, title, roomId, start, minutes, pinned, plenary };
}

export function sameValues(a: SlotValues | null | undefined, b: SlotValues | null | undefined): boolean {
  return JSON.stringify(a ? valuesOf(a) : null) === JSON.stringify(b ? valuesOf(b) : null);
}

export function changeOf(slot: Slot, values: Partial<SlotValues>): SlotChange {
  return { id: slot.id, before: valuesOf(slot), after: valuesOf({ ...slot, ...values }) };
}

export const IN_TRAY = { roomId: null, start: null, pinned: false } as const;

export function reversed(changes: readonly SlotChange[]): SlotChange[] {
  return changes.map(({ id, before, after }) => ({ id, before: after, after: before }));
}

export function withChanges(slots: readonly Slot[], changes: readonly SlotChange[]): Slot[] {
  const result = byId(slots);
  for (const { id, after } of changes) {
    if (after) result.set(id, { id, ...after });
    else result.delete(id);
  }
  return [...result.values()];
}

export function problemOf({ rooms, talks, speakers, slots, changeoverMinutes }: Schedule): Problem {
  const talksById = byId(talks);
  return {
    changeoverMinutes,
    rooms: rooms.map(({ id, capacity, openings }) => ({ id, capacity, openings })),
    availability: new Map(speakers.flatMap(({ id, availability }) => (availability ? [[id, availability]] : []))),
    slots: slots.map(({ id, proposalId, roomId, start, minutes, pinned, plenary }) => {
      const { speakerIds = [], trackId, audience, undecided } = talksById.get(proposalId ?? "") ?? {};
      const place = start === null ? null : { roomId, start };
      return { id, proposalId, minutes, place, pinned, plenary, speakerIds, trackId, audience, optional: undecided };
    }),
  };
}

export function clashesOf(schedule: Schedule): Clash[] {
  const problem = problemOf(schedule);
  return findClashes(timedSlots(problem.slots), problem);
}
