import { formatInstant } from "@/lib/platform/format";

export interface Clock {
  /** "09:30". */
  time(instant: number): string;
  /** "Sat". */
  weekday(instant: number): string;
}

const clocks = new Map<string, Clock>();

/** Every time on a page is read from one clock, so the browser's own zone can never mix with the chosen one. */
export function clockFor(timeZone: string): Clock {
  const known = clocks.get(timeZone);
  if (known) return known;
  const weekdays = new Intl.DateTimeFormat("en-GB", { weekday: "short", timeZone });
  const clock: Clock = {
    time: remembered((instant) => formatInstant(instant, timeZone, "time")),
    weekday: remembered((instant) => weekdays.format(instant)),
  };
  clocks.set(timeZone, clock);
  return clock;
}

/** A programme has few different times, and a slow phone would format each of them again at every keystroke. */
function remembered(format: (instant: number) => string): (instant: number) => string {
  const known = new Map<number, string>();
  return (instant) => {
    const text = known.get(instant) ?? format(instant);
    known.set(instant, text);
    return text;
  };
}

/** "01:30", with its weekday if that is not the one on the day's tab. */
export function timeWithin(clock: Clock, instant: number, tabWeekday: string | undefined): string {
  const weekday = clock.weekday(instant);
  return weekday === tabWeekday ? clock.time(instant) : `${weekday} ${clock.time(instant)}`;
}

/** "09:30–10:00", or one time for something of no length. */
export function timeRange(clock: Clock, { start, end }: { start: number; end: number }): string {
  return end > start ? `${clock.time(start)}–${clock.time(end)}` : clock.time(start);
}

/** "Buenos Aires time". The sign in a name like Etc/GMT-1 is the opposite of what people write, so that is "UTC+1". */
export function zoneName(timeZone: string): string {
  const [, sign, hours] = /^Etc\/GMT([+-])(\d+)$/.exec(timeZone) ?? [];
  if (sign) return `UTC${sign === "-" ? "+" : "−"}${hours}`;
  const place = timeZone.split("/").at(-1) ?? timeZone;
  return /[a-z]/.test(place) ? `${place.replaceAll("_", " ")} time` : place;
}
