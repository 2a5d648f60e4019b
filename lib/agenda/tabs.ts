import { MINUTE } from "@/lib/solver/spans";
import { type Agenda, type Day, type Entry, isSession, isTimed, type TimedEntry, type When } from "./agenda";

/** Tabs besides the days. The last two depend on the visitor's clock and browser, so only a script can show them. */
const SPECIAL_TABS = ["all", "now", "favourites"];

const NEXT_WITHIN = 180 * MINUTE;

export function isTab(days: Day[], tab: string): boolean {
  return tab === "" || SPECIAL_TABS.includes(tab) || days.some(({ date }) => date === tab);
}

export function isRunning({ start, end }: When, now: number): boolean {
  return start <= now && now < end;
}

/** The day that is under way, or about to be. Null before and after the event. */
export function currentDay({ entries }: Agenda, now: number): string | null {
  const timed = entries.filter(isTimed);
  const coming = timed.find(({ when }) => when.start > now)?.when;
  const begun = timed.findLast(({ when }) => when.start <= now)?.when;
  if (begun && timed.some(({ when }) => isRunning(when, now))) return begun.day;
  return coming && (begun || coming.start - now <= NEXT_WITHIN) ? coming.day : null;
}

/** What is running, and what each room has next within three hours. */
export function nowAndNext(entries: Entry[], now: number): { running: TimedEntry[]; next: TimedEntry[] } {
  const timed = entries.filter(isTimed);
  const nextByRoom = new Map<string, TimedEntry>();
  for (const entry of timed) {
    const wait = entry.when.start - now;
    if (isSession(entry) && wait > 0 && wait <= NEXT_WITHIN && !nextByRoom.has(entry.room))
      nextByRoom.set(entry.room, entry);
  }
  return { running: timed.filter(({ when }) => isRunning(when, now)), next: [...nextByRoom.values()] };
}

/** The keys of those entries, given in order of time, that overlap another. */
export function overlapping(entries: Entry[]): Set<number> {
  const keys = new Set<number>();
  let latest: TimedEntry | undefined;
  for (const entry of entries.filter(isTimed)) {
    if (latest && entry.when.start < latest.when.end) keys.add(latest.key).add(entry.key);
    if (!latest || entry.when.end > latest.when.end) latest = entry;
  }
  return keys;
}
