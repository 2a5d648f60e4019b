import type { Level, Writer } from "@/lib/policy/card";

export const HUES = 12;

/** One line of the agenda: a session at one of its times, a session with no time yet, or a break. */
export interface Entry {
  key: number;
  /** The session's number. A break has none. */
  number: number | null;
  title: string;
  speakers: string;
  /** The card's summary if `writer` is set, and otherwise the start of the speaker's abstract. */
  text: string;
  writer: Writer | null;
  track: string;
  /** Which of the track colours it wears. */
  hue: number | undefined;
  format: string;
  language: string;
  level: Level | "";
  topics: string[];
  room: string;
  when: When | null;
}

export interface When {
  start: number;
  end: number;
  /** The date of its day's tab. */
  day: string;
}

export type TimedEntry = Entry & { when: When };

export interface Day {
  date: string;
  /** "Sat", "Sat 31", "Jan" and "Saturday 31 January". Made on the server, since browsers punctuate dates differently. */
  weekday: string;
  short: string;
  month: string;
  long: string;
}

/** All that the browser gets of a programme. Entries are in order of time, then room; those with no time come last. */
export interface Agenda {
  timeZone: string;
  days: Day[];
  rooms: string[];
  entries: Entry[];
}

export function isTimed(entry: Entry): entry is TimedEntry {
  return entry.when !== null;
}

export function isSession(entry: Entry): boolean {
  return entry.number !== null;
}
