import { MINUTE } from "@/lib/platform/time";

/** A time of day as written. Both numbers are in milliseconds; `offset` is null when no zone is given. */
export interface Clock {
  time: number;
  offset: number | null;
}

const CLOCK =
  /^(\d{1,2})(?:[:.h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?)? ?(?:([ap])\.? ?m\.?|(uhr|h))? ?(z|utc|gmt)?(?:([+-])(\d\d?)(?::?(\d\d))?)?(?:\[[\w/+-]+\])?$/i;

/** "14:30", "2:30 PM", "14.30 Uhr", "14:30:00+01:00". Zone abbreviations are not read: IST is three places. */
export function parseClock(text: string): Clock | null {
  const match = CLOCK.exec(text);
  if (!match) return null;
  const [, hourText, minutes, seconds = "0", half, hourWord, utc, sign, offsetHours, offsetMinutes = "0"] = match;
  let hour = Number(hourText);
  if (minutes === undefined && !half && !hourWord) return null;
  // Night programmes count on past 24:00.
  if (hour > (half ? 12 : 29) || Number(minutes) > 59 || Number(seconds) > 59) return null;
  if (Number(offsetHours) > 14 || Number(offsetMinutes) > 59) return null;
  if (half) hour = (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  const offset = (Number(offsetHours) * 60 + Number(offsetMinutes)) * MINUTE;
  return {
    time: (hour * 60 + Number(minutes ?? 0)) * MINUTE + Number(seconds) * 1000,
    offset: sign ? (sign === "-" ? -offset : offset) : utc ? 0 : null,
  };
}
