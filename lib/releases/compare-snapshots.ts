import { groupBy } from "@/lib/solver/group-by";
import type { PinnedSession, Snapshot } from "./snapshot";

/** When and where one slot is. */
export interface Placement {
  start: number;
  end: number;
  room: string | null;
}

/** With no `from` the session gained a time, and with no `to` it lost one. */
export interface Move {
  from: Placement | null;
  to: Placement | null;
}

/** `before` is null for a new session, and `after` for one that is gone. */
export interface SessionChange {
  id: string;
  before: PinnedSession | null;
  after: PinnedSession | null;
  moves: Move[];
  /** Its text, card, track or format. */
  edited: boolean;
}

export interface Comparison {
  sessions: SessionChange[];
  /** Changes to the venue as a whole, in an organizer's words. */
  notes: string[];
}

type Placed = Placement & { id: string; roomId: string | null };

export function compareSnapshots(before: Snapshot | null, after: Snapshot): Comparison {
  const [was, is] = [indexOf(before), indexOf(after)];
  const sessions = [...new Set([...is.sessions.keys(), ...was.sessions.keys()])].map((id): SessionChange => {
    const [old = null, current = null] = [was.sessions.get(id), is.sessions.get(id)];
    return {
      id,
      before: old,
      after: current,
      moves: movesBetween(was.placed.get(id) ?? [], is.placed.get(id) ?? []),
      edited: old !== null && current !== null && contentKey(old) !== contentKey(current),
    };
  });
  return {
    sessions: sessions.filter((change) => !change.before || !change.after || change.edited || change.moves.length > 0),
    notes: before ? notesOn(before, after) : [],
  };
}

function contentKey({ revisionId, cardId, answerIds, withheld, track, format }: PinnedSession): string {
  return JSON.stringify([revisionId, cardId, answerIds, withheld, track, format]);
}

function indexOf(snapshot: Snapshot | null): { sessions: Map<string, PinnedSession>; placed: Map<string, Placed[]> } {
  const roomNames = new Map<string | null, string>(snapshot?.rooms.map(({ id, name }) => [id, name]));
  const slots = (snapshot?.slots ?? []).map((slot) => ({ ...slot, room: roomNames.get(slot.roomId) ?? null }));
  return {
    sessions: new Map(snapshot?.sessions.map((session) => [session.id, session])),
    placed: groupBy(slots, ({ sessionId }) => (sessionId ? [sessionId] : [])),
  };
}

/** Slots are matched by time and place, not by id: two repeats that swap, or a slot made anew, move nobody. */
function movesBetween(before: Placed[], after: Placed[]): Move[] {
  const spot = ({ start, end, roomId }: Placed): string => `${start} ${end} ${roomId}`;
  const without = (slots: Placed[], others: Placed[]): Placement[] => {
    const taken = new Set(others.map(spot));
    return slots.filter((slot) => !taken.has(spot(slot))).map(({ start, end, room }) => ({ start, end, room }));
  };
  const [left, entered] = [without(before, after), without(after, before)];
  return Array.from({ length: Math.max(left.length, entered.length) }, (_, index) => ({
    from: left[index] ?? null,
    to: entered[index] ?? null,
  }));
}

function notesOn(before: Snapshot, after: Snapshot): string[] {
  const notes: string[] = [];
  if (before.timeZone !== after.timeZone) {
    notes.push(`The time zone changes from ${before.timeZone} to ${after.timeZone}. Check the times in the preview.`);
  }
  const oldNames = new Map(before.rooms.map(({ id, name }) => [id, name]));
  for (const { id, name } of after.rooms) {
    const oldName = oldNames.get(id) ?? name;
    if (oldName !== name) notes.push(`The room “${oldName}” becomes “${name}”.`);
  }
  const breaks = ({ slots }: Snapshot): string =>
    JSON.stringify(slots.flatMap((slot) => (slot.sessionId ? [] : [slot.title, slot.start, slot.end, slot.roomId])));
  if (breaks(before) !== breaks(after)) notes.push("Breaks are added, moved, renamed or removed.");
  return notes;
}
