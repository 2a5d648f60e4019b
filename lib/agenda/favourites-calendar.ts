import { runtime } from "@/lib/platform/runtime";
import type { Programme } from "@/lib/releases/programme";
import { writeIcal } from "@/lib/transfer/write/ical";

/**
 * The calendar of the sessions in `list` ("3,14,15"), or null if that is no list of numbers. A number that the programme
 * lacks is skipped, so that a subscription outlives a cancellation.
 */
export function favouritesCalendar(programme: Programme, list: string): string | null {
  const numbers = new Set(list.split(","));
  if (![...numbers].every((number) => /^\d{1,9}$/.test(number))) return null;
  const sessions = programme.sessions.filter(({ number }) => numbers.has(String(number)));
  return writeIcal({ ...programme, sessions }, `${runtime().settings.url}/${programme.event.slug}`);
}
