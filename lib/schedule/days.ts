import { fromLocal, HOUR, MINUTE, toLocal } from "@/lib/platform/time";
import { intersectSpans, mergeSpans, type Span } from "@/lib/solver/spans";
import { addDays, datesWith } from "./calendar";
import type { Schedule, SlotValues } from "./schedule";

/** A day of the programme runs from 04:00 to 04:00, so that a late night stays with its evening. */
export interface Day extends Span {
  date: string;
}

const DAY_CHANGE = "04:00";
const USUAL_HOURS = { from: 5, to: 14 };

function dayOn(date: string, timeZone: string): Day {
  const [start = 0, end = 0] = [date, addDays(date, 1)].map((on) => +fromLocal(`${on}T${DAY_CHANGE}`, timeZone));
  return { date, start, end };
}

export function dateOf(time: number, timeZone: string): string {
  const [date = "", clock = ""] = toLocal(time, timeZone).split("T");
  return clock < DAY_CHANGE ? addDays(date, -1) : date;
}

/** The event's days, and any other on which something starts. */
export function daysOfSchedule(schedule: Schedule): Day[] {
  const { timeZone, slots } = schedule;
  const dates: string[] = [];
  let known = -Infinity;
  for (const start of slots.flatMap((slot) => slot.start ?? []).sort((a, b) => a - b)) {
    if (start < known) continue;
    dates.push(dateOf(start, timeZone));
    known = dayOn(dates.at(-1)!, timeZone).end;
  }
  return datesWith(schedule, dates).map((date) => dayOn(date, timeZone));
}

export function startsOnDay({ start }: SlotValues, day: Span): boolean {
  return start !== null && day.start <= start && start < day.end;
}

/** The whole hours that hold a day's opening hours and slots. */
export function shownHours(day: Day, { rooms, slots }: Pick<Schedule, "rooms" | "slots">): Span {
  const open = intersectSpans(mergeSpans(rooms.flatMap(({ openings }) => openings)), [day]);
  const usual = { start: day.start + USUAL_HOURS.from * HOUR, end: day.start + USUAL_HOURS.to * HOUR };
  const taken = slots
    .filter((slot) => startsOnDay(slot, day))
    .map(({ start, minutes }) => ({ start: start!, end: start! + Math.max(minutes, 1) * MINUTE }));
  const spans = mergeSpans([...(open.length > 0 ? open : [usual]), ...taken]);
  const whole = (time: number, round: (hours: number) => number) => day.start + round((time - day.start) / HOUR) * HOUR;
  return {
    start: whole(spans[0]!.start, Math.floor),
    end: whole(Math.min(spans.at(-1)!.end, day.end + 12 * HOUR), Math.ceil),
  };
}
