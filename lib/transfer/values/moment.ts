import { DAY, MINUTE } from "@/lib/platform/time";
import { type DateOrder, parseDate } from "./calendar-date";
import { type Clock, parseClock } from "./clock";

/** A date, a time of day, or both. */
export interface Moment {
  date: number | null;
  clock: Clock | null;
}

const LONGEST = 100;
const SERIAL = /^(0|[3-7]\d{4})(?:[.,](\d+))?$/;
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const CLOCK_START =
  /(?:^|(?<=\d)T|,? (?:at |um |à |- )?)(?=\d\d?(?:[:h]\d\d|\.\d\d(?![.\d])| ?(?:[ap]\.? ?m\b|uhr\b|h\b)))/i;
const RANGE =
  /^(.*?(?:\d[:.h]\d\d|[ap]\.?m\.?)) ?(?:-|–|—|~|〜|to|bis) ?(\d\d?(?:[:.h]\d\d)? ?(?:[ap]\.?m\.?|uhr|h)?)$/i;

/** Full-width digits and no-break spaces become plain ones. Text too long to be a time is cut, and then fails to parse. */
export function plain(text = ""): string {
  return text.slice(0, LONGEST).normalize("NFKC").replace(/\s+/g, " ").replace("−", "-").trim();
}

export function splitMoment(text: string): { date: string; clock: string } {
  const match = CLOCK_START.exec(text);
  return match
    ? { date: text.slice(0, match.index), clock: text.slice(match.index + match[0].length) }
    : { date: text, clock: "" };
}

/** "10:00 - 10:45" is a start and an end, but "2027-03-14T10:00-05:00" is a start with its offset. */
export function splitRange(text: string): [start: string, end: string] {
  const [, start, end] = RANGE.exec(text) ?? [];
  if (!start || !end) return [text, ""];
  if (text.endsWith(`-${end}`) && readsAsOffset(start, end)) return [text, ""];
  // In "1:00 - 2:00 PM" both are in the afternoon; in "11:30 - 1:00 PM" only the end is.
  const endTime = parseClock(end)?.time ?? 0;
  const afternoon = /p\.?m/i.test(end) && parseClock(`${splitMoment(start).clock} pm`);
  return [afternoon && afternoon.time <= endTime ? `${start} pm` : start, end];
}

/** Programs write a T or seconds. Otherwise, after a date, it is an offset if the session would end before it began. */
function readsAsOffset(start: string, end: string): boolean {
  const { date, clock } = splitMoment(start);
  if (!date || !/^(0\d|1[0-2]):[03]0$/.test(end)) return false;
  const [from = 0, to = 0] = [clock, end].map((time) => parseClock(time)?.time);
  return /\dT\d|:\d\d:\d\d/.test(start) || (to <= from && /^\d{4}-/.test(date) && !end.startsWith("00"));
}

export function parseMoment(text: string, order: DateOrder): Moment | null {
  const serial = SERIAL.exec(text);
  // A spreadsheet's count of days, which shows when a cell loses its format. "0.30" is more likely half past midnight.
  if (serial && !/^0(\.[0-5]\d)?$/.test(text)) {
    const time = Math.round((Number(`0.${serial[2] ?? 0}`) * DAY) / MINUTE) * MINUTE;
    return {
      date: serial[1] === "0" ? null : SERIAL_EPOCH + Number(serial[1]) * DAY,
      clock: serial[2] ? { time, offset: null } : null,
    };
  }
  const parts = splitMoment(text);
  const date = parts.date ? parseDate(parts.date, order) : null;
  const clock = parts.clock ? parseClock(parts.clock) : null;
  return (parts.date && date === null) || (parts.clock && !clock) ? null : { date, clock };
}
