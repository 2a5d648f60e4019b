import { isSession } from "./clashes";
import type { Effort } from "./effort";
import { fillableMinutes } from "./fillable";
import { daysOf, FreeTime, longEnough } from "./free-time";
import { timedAt, timedSlots, type Place, type Room, type Slot } from "./problem";
import type { Random } from "./random";
import { countWhile, covers, intersectSpans, mergeSpans, MINUTE, overlaps, subtractSpans, type Span } from "./spans";

const MOST_TIMES_TRIED = 300;
/** In minutes of lost room time, like the rest of a time's harm. */
const HARM = { shutsOutTalk: 10_000, movesTalk: 200, sharesDay: 2, byHourOfDay: 0.1, smallerRoom: 1000 };

/**
 * Fixes each plenary before the search starts, since moving one would disturb every room. It stays where it is if it
 * can; otherwise it takes the biggest room, at the time that costs the other talks least, give or take `noise`.
 */
export function fixPlenaries(
  plenaries: readonly Slot[],
  talks: readonly Slot[],
  free: FreeTime,
  vary: { random: Random; noise: number; effort: Effort },
): FreeTime {
  const fix = (slot: Slot, place: Place) => (free = new FreeTime(free.problem, [...free.fixed, timedAt(slot, place)]));
  const homeless: Slot[] = [];
  for (const slot of plenaries) {
    const { place } = slot;
    const here = place && plenaryTimes(slot, free).find(({ room }) => room.id === place.roomId);
    if (here && covers(here.spans, timedAt(slot, place))) fix(slot, place);
    else homeless.push(slot);
  }
  const choice = (slot: Slot) => minutesIn(mergeSpans(plenaryTimes(slot, free).flatMap(({ spans }) => spans)));
  const queue = homeless.map((slot) => ({ slot, choice: choice(slot) })).sort((a, b) => a.choice - b.choice);
  for (const [i, { slot }] of queue.entries()) {
    if (!vary.effort.mayGoOn()) break;
    const harmAt = harmMeter([...talks, ...queue.slice(i + 1).map((next) => next.slot)], free);
    let best: { place: Place; harm: number } | undefined;
    for (const { place, smaller } of candidates(slot, free)) {
      const harm = harmAt(timedAt(slot, place)) + (smaller ? HARM.smallerRoom : 0) + vary.noise * vary.random.next();
      if (!best || harm < best.harm) best = { place, harm };
    }
    if (best) fix(slot, best.place);
  }
  return free;
}

/** For each room, biggest first, when the plenary could be in it. */
export function plenaryTimes(slot: Slot, free: FreeTime): { room: Room; spans: Span[] }[] {
  const quiet = subtractSpans(free.ofSlot(slot), free.fixed.filter(isSession));
  return free.problem.rooms
    .toSorted((a, b) => (b.capacity ?? 0) - (a.capacity ?? 0))
    .map((room) => ({ room, spans: longEnough(intersectSpans(free.ofRoom(room), quiet), slot) }));
}

function candidates(slot: Slot, free: FreeTime): { place: Place; smaller: boolean }[] {
  const rooms = plenaryTimes(slot, free).filter(({ spans }) => spans.length > 0);
  const fives = minutesIn(mergeSpans(rooms.flatMap(({ spans }) => spans))) / 5;
  const step = 5 * MINUTE * Math.ceil(fives / MOST_TIMES_TRIED);
  const byStart = new Map<number, { place: Place; smaller: boolean }>();
  for (const { room, spans } of rooms) {
    const smaller = (room.capacity ?? 0) < (rooms[0]!.room.capacity ?? 0);
    const add = (start: number) =>
      byStart.has(start) || byStart.set(start, { place: { roomId: room.id, start }, smaller });
    for (const span of spans) {
      const last = span.end - slot.minutes * MINUTE;
      add(span.start);
      for (let start = Math.ceil(span.start / step) * step; start < last; start += step) add(start);
      add(last);
    }
  }
  return [...byStart.values()];
}

function harmMeter(others: readonly Slot[], free: FreeTime): (time: Span & { roomId: string | null }) => number {
  const { rooms } = free.problem;
  const days = daysOf(rooms);
  const dayOf = (time: number) => days[countWhile(days, ({ start }) => start <= time) - 1];
  const stretches = rooms.flatMap((room) => free.ofRoom(room).map((span) => ({ ...span, roomId: room.id })));
  const open = mergeSpans(stretches);
  const limited = others
    .map((slot) => ({ slot, spans: longEnough(intersectSpans(free.ofSlot(slot), open), slot) }))
    .filter(({ spans }) => spans.length > 0 && minutesIn(spans) < minutesIn(open));
  const placed = timedSlots(others);
  const fillable = fillableMinutes(others.map(({ minutes }) => minutes + free.changeover / MINUTE));
  const usable = (length: number) => fillable((length + free.changeover) / MINUTE);

  return (time) => {
    let harm = HARM.movesTalk * placed.filter((other) => overlaps(other, time)).length;
    for (const stretch of stretches.filter((span) => overlaps(span, time))) {
      const margin = stretch.roomId === time.roomId ? free.changeover : 0;
      const kept = usable(time.start - margin - stretch.start) + usable(stretch.end - time.end - margin);
      harm += usable(stretch.end - stretch.start) - kept;
    }
    for (const { slot, spans } of limited) {
      if (!spans.some((span) => overlaps(span, time))) continue;
      const left = minutesIn(longEnough(subtractSpans(spans, [time]), slot));
      harm += left === 0 ? HARM.shutsOutTalk : slot.minutes * (slot.minutes / left - slot.minutes / minutesIn(spans));
    }
    const day = dayOf(time.start)!;
    const sameDay = free.fixed.filter((slot) => slot.plenary && isSession(slot) && dayOf(slot.start) === day);
    return harm + HARM.sharesDay * sameDay.length + (HARM.byHourOfDay * (time.start - day.start)) / (60 * MINUTE);
  };
}

function minutesIn(spans: readonly Span[]): number {
  return spans.reduce((sum, { start, end }) => sum + end - start, 0) / MINUTE;
}
