import type { TimedSlot, Venue } from "./clashes";
import { MINUTE, type Span } from "./spans";

export interface Place {
  /** Null only for a break in every room. */
  roomId: string | null;
  /** Epoch milliseconds. */
  start: number;
}

export interface Slot extends Omit<TimedSlot, "roomId" | "start" | "end"> {
  minutes: number;
  /** Where it is now; null in the tray. */
  place: Place | null;
  /** The solver moves neither a pinned session nor a break. */
  pinned?: boolean;
  /** When time is short, it is left out before any session that is not. */
  optional?: boolean;
  trackId?: string | null;
  /** How many people are expected. */
  audience?: number | null;
}

export interface Room {
  id: string;
  capacity?: number | null;
  /** The solver puts nothing new in a room that has none. */
  openings: readonly Span[];
}

export interface Problem extends Venue {
  rooms: readonly Room[];
  slots: readonly Slot[];
}

export type UnplacedCause =
  | "no-hours"
  | "too-long"
  | "speakers-away"
  | "speakers-busy"
  | "repeats"
  | "rooms-full"
  | "no-plenary-time"
  | "stopped";

export interface Unplaced {
  slotId: string;
  cause: UnplacedCause;
  /** Whose availability or other talks are in the way. */
  speakerIds: string[];
}

export function timedAt(slot: Slot, { roomId, start }: Place): TimedSlot & Slot {
  return { ...slot, roomId, start, end: start + Math.round(slot.minutes * MINUTE) };
}

/** The slots that have a place: their own, or the one that `places` gives them. */
export function timedSlots(slots: readonly Slot[], places?: ReadonlyMap<string, Place>): (TimedSlot & Slot)[] {
  return slots.flatMap((slot) => {
    const place = places ? places.get(slot.id) : slot.place;
    return place ? [timedAt(slot, place)] : [];
  });
}
