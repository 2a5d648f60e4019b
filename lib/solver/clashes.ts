import { groupBy } from "./group-by";
import { countWhile, covers, mergeSpans, MINUTE, type Span } from "./spans";

/** A session or a break that has a time. Times are epoch milliseconds. */
export interface TimedSlot extends Span {
  id: string;
  /** A break with no room is a break in every room. */
  roomId: string | null;
  /** Slots of one proposal are repeats. A slot with none is a break. */
  proposalId: string | null;
  speakerIds: readonly string[];
  /** No session may run anywhere at the same time. */
  plenary?: boolean;
}

export interface Venue {
  /** The hours of a room that has none are not checked. */
  rooms: readonly { id: string; openings: readonly Span[] }[];
  /** When each speaker can speak. One who is not listed always can. */
  availability?: ReadonlyMap<string, readonly Span[]>;
  /** The least time between two sessions in a room. */
  changeoverMinutes?: number;
}

export type ClashKind = "room" | "plenary" | "speaker" | "repeat" | "changeover" | "availability" | "hours";

export interface Clash {
  kind: ClashKind;
  /** One slot for `availability` and `hours`; otherwise two, the earlier first. */
  slotIds: string[];
  /** Who is double-booked or away, for `speaker` and `availability`. */
  speakerIds: string[];
}

type Report = (kind: ClashKind, slots: TimedSlot[], speakerId?: string) => void;

/**
 * Names every slot that breaks a rule, in O(n log n). Where many slots pile up, each is paired with one of the others
 * and not with all of them, which keeps the answer linear in size.
 */
export function findClashes(slots: readonly TimedSlot[], venue: Venue): Clash[] {
  const clashes = new Map<string, Clash>();
  const report: Report = (kind, involved, speakerId) => {
    const slotIds = involved.sort(byStart).map(({ id }) => id);
    const key = JSON.stringify([kind, slotIds]);
    const clash = clashes.get(key) ?? { kind, slotIds, speakerIds: [] };
    if (speakerId !== undefined) clash.speakerIds.push(speakerId);
    clashes.set(key, clash);
  };
  const lasting = slots.filter(({ start, end }) => start < end).sort(byStart);
  checkRooms(lasting, (venue.changeoverMinutes ?? 0) * MINUTE, report);
  checkPlenaries(lasting, report);
  checkPeople(lasting, report);
  checkWindows(slots.filter(isSession), venue, report);
  return [...clashes.values()];
}

export function isSession(slot: Pick<TimedSlot, "proposalId">): boolean {
  return slot.proposalId !== null;
}

export function stopsEveryRoom(slot: Pick<TimedSlot, "proposalId" | "roomId" | "plenary">): boolean {
  return slot.plenary === true || (!isSession(slot) && slot.roomId === null);
}

function byStart(a: TimedSlot, b: TimedSlot): number {
  return a.start - b.start || Number(a.id > b.id) - Number(a.id < b.id);
}

function checkRooms(sorted: TimedSlot[], changeover: number, report: Report): void {
  for (const inRoom of groupBy(sorted, ({ roomId }) => (roomId === null ? [] : [roomId])).values()) {
    const sessions = inRoom.filter(isSession);
    for (const [before, slot] of withLatestBefore(sessions)) {
      if (slot.start < before.end) report("room", [before, slot]);
      else if (slot.start < before.end + changeover) report("changeover", [before, slot]);
    }
    // Breaks may overlap each other: that keeps nobody from a talk.
    const breaks = inRoom.filter((slot) => !isSession(slot) && !slot.plenary);
    for (const pair of overlapsBetween(sessions, breaks)) report("room", pair);
  }
}

function checkPlenaries(sorted: TimedSlot[], report: Report): void {
  const sessions = sorted.filter(isSession);
  const plenaries = sessions.filter(stopsEveryRoom);
  const others = sessions.filter((slot) => !stopsEveryRoom(slot));
  const breaks = sorted.filter((slot) => !isSession(slot) && stopsEveryRoom(slot));
  for (const pair of overlapsBetween(sessions, breaks)) report("room", pair);
  for (const pair of [...overlapsWithin(plenaries), ...overlapsBetween(plenaries, others)]) report("plenary", pair);
}

function checkPeople(sorted: TimedSlot[], report: Report): void {
  for (const [speakerId, theirs] of groupBy(sorted, ({ speakerIds }) => speakerIds)) {
    for (const pair of overlapsWithin(theirs)) report("speaker", pair, speakerId);
  }
  // Repeats that have a speaker were reported just above.
  const unstaffed = sorted.filter((slot) => isSession(slot) && slot.speakerIds.length === 0);
  for (const repeats of groupBy(unstaffed, ({ proposalId }) => [proposalId]).values()) {
    for (const pair of overlapsWithin(repeats)) report("repeat", pair);
  }
}

function checkWindows(sessions: TimedSlot[], venue: Venue, report: Report): void {
  const hours = new Map<string | null, Span[]>(venue.rooms.map((room) => [room.id, mergeSpans(room.openings)]));
  const available = new Map([...(venue.availability ?? [])].map(([id, spans]) => [id, mergeSpans(spans)]));
  for (const slot of sessions) {
    const open = hours.get(slot.roomId);
    if (open?.length && !covers(open, slot)) report("hours", [slot]);
    for (const speakerId of new Set(slot.speakerIds)) {
      const windows = available.get(speakerId);
      if (windows && !covers(windows, slot)) report("availability", [slot], speakerId);
    }
  }
}

/** For each position, the slot that ends last among those up to it. */
function latestSoFar(sorted: TimedSlot[]): TimedSlot[] {
  let latest: TimedSlot | undefined;
  return sorted.map((slot) => (latest = latest && latest.end >= slot.end ? latest : slot));
}

function withLatestBefore(sorted: TimedSlot[]): [TimedSlot, TimedSlot][] {
  const latest = latestSoFar(sorted);
  return sorted.slice(1).map((slot, i) => [latest[i]!, slot]);
}

function overlapsWithin(sorted: TimedSlot[]): TimedSlot[][] {
  return withLatestBefore(sorted).filter(([before, slot]) => slot.start < before.end);
}

function overlapsBetween(a: TimedSlot[], b: TimedSlot[]): TimedSlot[][] {
  const against = (slots: TimedSlot[], others: TimedSlot[]): TimedSlot[][] => {
    const latest = latestSoFar(others);
    return slots.flatMap((slot) => {
      const other = latest[countWhile(others, ({ start }) => start < slot.end) - 1];
      return other && other.end > slot.start ? [[slot, other]] : [];
    });
  };
  return [...against(a, b), ...against(b, a)];
}
