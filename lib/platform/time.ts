import { Temporal } from "temporal-polyfill";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}

/** True for a zone's name, and false for an offset, which knows nothing of summer time. */
export function isTimeZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

/** The instant at which clocks in the zone show `local` (YYYY-MM-DDTHH:MM). */
export function fromLocal(local: string, timeZone: string): Date {
  return new Date(Temporal.PlainDateTime.from(local).toZonedDateTime(timeZone).epochMilliseconds);
}

/** What clocks in the zone show at the instant, as YYYY-MM-DDTHH:MM. */
export function toLocal(instant: Date | number, timeZone: string): string {
  const zoned = Temporal.Instant.fromEpochMilliseconds(Number(instant)).toZonedDateTimeISO(timeZone);
  return zoned.toPlainDateTime().toString({ smallestUnit: "minute" });
}
