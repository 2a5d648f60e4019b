import { problemOf, type Room, type Schedule, type Slot } from "@/lib/schedule/schedule";
import { FreeTime, longEnough } from "@/lib/solver/free-time";
import { timedSlots } from "@/lib/solver/problem";
import { intersectSpans, type Span, subtractSpans } from "@/lib/solver/spans";

function freeTimeAround(schedule: Schedule, slot: Slot) {
  const problem = problemOf({ ...schedule, slots: [slot, ...schedule.slots.filter(({ id }) => id !== slot.id)] });
  const [own, ...others] = problem.slots;
  return { own: own!, free: new FreeTime(problem, timedSlots(others)) };
}

/** When a slot's speakers are away or in another talk. */
export function blockedTimes(schedule: Schedule, slot: Slot, shown: Span): Span[] {
  const { own, free } = freeTimeAround(schedule, slot);
  return subtractSpans([shown], free.ofSlot(own));
}

/** Where to offer a talk from the tray: the first place that suits it, or else the top of the first room. */
export function firstPlace(
  schedule: Schedule,
  slot: Slot,
  rooms: readonly Room[],
  shown: Span,
): { roomId: string; start: number } {
  const { own, free } = freeTimeAround(schedule, slot);
  const suits = intersectSpans([shown], free.ofSlot(own));
  const places = rooms.flatMap((room) =>
    longEnough(intersectSpans(free.ofRoom(room), suits), own).map(({ start }) => ({ roomId: room.id, start })),
  );
  return places[0] ?? { roomId: rooms[0]!.id, start: shown.start };
}
