import { Temporal } from "temporal-polyfill";
import { formatInstant } from "@/lib/platform/format";

export interface Calendar {
  timeZone: string;
  startsOn: string;
  endsOn: string;
}

/** Of a longer event, later days are offered only once something is on them. */
const MOST_EMPTY_DAYS = 62;

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

/** The event's dates and the others, sorted. */
export function datesWith({ startsOn, endsOn }: Calendar, others: Iterable<string>): string[] {
  const dates = new Set(others);
  for (let i = 0; i < MOST_EMPTY_DAYS && addDays(startsOn, i) <= endsOn; i++) dates.add(addDays(startsOn, i));
  return [...dates].sort();
}

export function nameDate(date: string): string {
  return formatInstant(new Date(date), "UTC", "day");
}
