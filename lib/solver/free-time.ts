import { isSession, stopsEveryRoom, type TimedSlot } from "./clashes";
import { groupBy } from "./group-by";
import type { Problem, Room, Slot } from "./problem";
import { intersectSpans, mergeSpans, MINUTE, subtractSpans, type Span } from "./spans";

export const ALWAYS: readonly Span[] = [{ start: -Infinity, end: Infinity }];

/** What time is left, in each room and for each talk's speakers, around slots that will not move. */
export class FreeTime {
  readonly changeover: number;
  private readonly inRoom: Map<string | null, TimedSlot[]>;
  private readonly byTie: Map<string, TimedSlot[]>;
  private readonly everywhere: TimedSlot[];

  constructor(
    readonly problem: Problem,
    readonly fixed: readonly (TimedSlot & Slot)[],
  ) {
    const lasting = fixed.filter(({ start, end }) => start < end);
    this.changeover = (problem.changeoverMinutes ?? 0) * MINUTE;
    this.inRoom = groupBy(lasting, ({ roomId }) => [roomId]);
    this.byTie = groupBy(lasting, tiesOf);
    this.everywhere = lasting.filter(stopsEveryRoom);
  }

  ofRoom(room: Room): Span[] {
    const taken = (this.inRoom.get(room.id) ?? []).map((slot) =>
      isSession(slot) ? { start: slot.start - this.changeover, end: slot.end + this.changeover } : slot,
    );
    return subtractSpans(mergeSpans(room.openings), [...taken, ...this.everywhere]);
  }

  /** When all of its speakers are available and none of them, nor a repeat of it, is on stage. */
  ofSlot(slot: Slot): Span[] {
    const busy = tiesOf(slot).flatMap((tie) => this.byTie.get(tie) ?? []);
    return subtractSpans(sharedAvailability(slot.speakerIds, this.problem), busy);
  }
}

/** Two slots with a tie in common can't run at once. */
export function tiesOf(slot: Pick<Slot, "speakerIds" | "proposalId">): string[] {
  const speakers = slot.speakerIds.map((id) => `speaker ${id}`);
  return isSession(slot) ? [`proposal ${slot.proposalId}`, ...speakers] : speakers;
}

export function sharedAvailability(speakerIds: readonly string[], { availability }: Problem): readonly Span[] {
  return speakerIds.reduce((shared, id) => intersectSpans(shared, mergeSpans(availability?.get(id) ?? ALWAYS)), ALWAYS);
}

export function longEnough(spans: readonly Span[], slot: Slot): Span[] {
  return spans.filter(({ start, end }) => end - start >= slot.minutes * MINUTE);
}

const SHORTEST_NIGHT = 4 * 60 * MINUTE;

/** The solver knows no time zone: a day is a run of opening hours with no night in it. */
export function daysOf(rooms: readonly Room[]): Span[] {
  const hours = rooms.flatMap(({ openings }) => openings);
  return mergeSpans(hours.map(({ start, end }) => ({ start, end: end + SHORTEST_NIGHT })));
}
