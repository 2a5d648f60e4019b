import type { Problem } from "../problem";

/** Only the name is always known; the rest is empty where the file does not say. */
export interface Person {
  key: string;
  name: string;
  email: string;
  biography: string;
}

/** One session as its file words it. Formats only find these values; what they mean is decided once, in `read/`. */
export interface RawEntry {
  where: string;
  key?: string;
  title: string;
  subtitle?: string;
  abstract?: string;
  description?: string;
  notes?: string;
  language?: string;
  track?: string;
  format?: string;
  duration?: string;
  state?: string;
  speakers: Person[];
  room?: string;
  /** The date, for a `start` that holds only a time of day. */
  day?: string;
  start?: string;
  end?: string;
  /** The column's header says that times with no offset are in UTC. */
  inUtc?: boolean;
  /** The speakers have said that they will come. */
  confirmed?: boolean;
  /** Nothing else runs beside it. */
  plenary?: boolean;
  /** Lunch or registration, listed among the sessions: it keeps its time when the schedule is solved again. */
  service?: boolean;
}

export interface EventDetails {
  name?: string;
  timeZone?: string;
  venue?: string;
}

export interface Source {
  /** The format's name, as shown to the organizer. */
  format: string;
  event?: EventDetails;
  /** In the file's own order, where it has one. */
  rooms?: string[];
  entries: RawEntry[];
  breaks?: RawEntry[];
  /** From a list of speakers, which adds addresses and biographies to those that sessions name. */
  people?: Person[];
  problems?: Problem[];
}

export function person(known: Partial<Person>): Person {
  return { key: "", name: "", email: "", biography: "", ...known };
}
