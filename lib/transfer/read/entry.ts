import type { Archive, ArchivedSession } from "../archive/schema";
import type { EventDetails } from "../formats/source";
import type { Problem } from "../problem";
import type { Columns } from "../tables/read-tables";
import type { EntryState } from "../values/state";

export interface EntrySpeaker {
  name: string;
  email: string | null;
  biography: string;
  /** Who this is, in Stagedoor's own JSON. Elsewhere a speaker is known by name and address. */
  id?: string;
}

/** Times are milliseconds since 1970, in UTC. */
export interface Placement {
  room: string;
  start: number;
  end: number;
  /** The slot's identity in feeds. It is kept if it is a UUID that no slot has yet. */
  id?: string;
  pinned?: boolean;
  plenary?: boolean;
}

/** One session of a file, in the same shape whatever the format. Text that the file lacks is empty. */
export interface Entry {
  where: string;
  /** The file's own guid or id. */
  key: string | null;
  title: string;
  abstract: string;
  notes: string;
  language: string;
  track: string;
  format: string;
  minutes: number | null;
  state: EntryState;
  confirmed: boolean;
  speakers: EntrySpeaker[];
  placement: Placement | null;
  /** What only Stagedoor's own JSON holds. */
  archived?: ArchivedSession;
}

/** With an empty room, the break holds in all of them. */
export interface Break extends Placement {
  title: string;
}

export interface Reading {
  format: string;
  event: EventDetails;
  /** The zone that was asked for or that the file names; failing those, one that fits the file's offsets. */
  timeZone: { name: string; origin: "chosen" | "file" | "event" | "offsets" } | null;
  /** Some times have no offset, so the zone decides when they are. */
  dependsOnZone: boolean;
  rooms: string[];
  entries: Entry[];
  breaks: Break[];
  problems: Problem[];
  /** For a CSV, a workbook or a plain JSON list. */
  table: Columns | null;
  archive?: Archive;
}
