import { DAY, HOUR } from "@/lib/platform/time";
import { parseClock } from "../values/clock";
import type { RawEntry } from "./source";

interface FrabTime {
  /** A full date and time in today's files; missing in old ones. */
  date: string;
  start: string;
  day: string;
  /** When the programme's day begins, if the file says. */
  dayChange: string;
}

/** Old files give only a time of day, and file the small hours under the day before. */
export function frabStart({ date, start, day, dayChange }: FrabTime): Pick<RawEntry, "day" | "start"> {
  if (date.includes(":")) return { start: date };
  if (date) return { day: date, start };
  const time = parseClock(start)?.time;
  // Some files put the change at 09:00 and still list breakfast at 08:30.
  const change = Math.min(parseClock(/\d\d?:\d\d/.exec(dayChange)?.[0] ?? "04:00")?.time ?? 0, 7 * HOUR);
  const midnight = Date.parse(`${day.slice(0, 10)}T00:00Z`);
  if (time === undefined || time >= change || Number.isNaN(midnight)) return { day, start };
  return { day: new Date(midnight + DAY).toISOString().slice(0, 10), start };
}
