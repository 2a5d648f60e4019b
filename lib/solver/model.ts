import type { Slot } from "./problem";
import type { Span } from "./spans";

// The search's own view of a problem. Times are whole seconds from the first opening, which V8 keeps unboxed.

/** A session that the search may move. */
export interface Talk {
  readonly slot: Slot;
  readonly length: number;
  /** When it may run, if that is not whenever a room is open. */
  readonly windows: readonly Span[] | null;
  /** The stretches where it would fit if it were the only talk. */
  readonly options: readonly Stretch[];
  /** Lists of talks, itself among them, of which no two may run at once. */
  readonly ties: Talk[][];
  readonly track: Track | null;
  /** In a repair, where it was. `stretch` is null if it can't stay there. */
  readonly home: { room: Hall | null; day: number; stretch: Stretch | null; start: number } | null;
  stretch: Stretch | null;
  start: number;
  /** The cost of leaving it out, which rises for as long as it is left out. */
  urgency: number;
}

export interface Hall {
  readonly id: string;
  readonly index: number;
  readonly capacity: number | null;
  free: number;
}

/** Unbroken free time in one room, with its talks in running order. */
export interface Stretch extends Span {
  readonly room: Hall;
  readonly day: number;
  readonly talks: Talk[];
  /** Time not yet taken, counting one changeover with each talk. */
  free: number;
  /** Neighbours beyond a break that is shorter than the changeover. */
  previous: Stretch | null;
  next: Stretch | null;
  /** Tracks of the pinned sessions on either side. */
  readonly trackBefore: Track | null;
  readonly trackAfter: Track | null;
}

export interface Track {
  readonly talks: Talk[];
  /** Sessions, pinned ones included, by room index and by day. */
  readonly inRoom: Int32Array;
  readonly onDay: Int32Array;
  rooms: number;
  /** Sorted, to count overlaps by binary search. */
  readonly starts: number[];
  readonly ends: number[];
  /** Room time that its unplaced talks need. */
  waiting: number;
}

export function isAtHome(talk: Talk): boolean {
  return talk.home !== null && talk.stretch === talk.home.stretch && talk.start === talk.home.start;
}
