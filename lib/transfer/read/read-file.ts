import { setImmediate } from "node:timers/promises";
import { DAY, MINUTE } from "@/lib/platform/time";
import { readArchive } from "../archive/read-archive";
import type { Archive } from "../archive/schema";
import type { Person, RawEntry, Source } from "../formats/source";
import { IMPORT_LIMITS, refuse, refuseTooMany } from "../limits";
import { error, isError, type Problem, quote, warning } from "../problem";
import type { TableChoices } from "../tables/read-tables";
import type { DateOrder } from "../values/calendar-date";
import { label } from "../values/storable";
import { parseTimeZone, zoneWithOffsets } from "../values/time-zone";
import type { Break, Entry, Reading } from "./entry";
import { DEFAULT_MINUTES, readEntry } from "./read-entry";
import { speakerReader } from "./read-speakers";
import { TimeReader } from "./read-times";
import { recognise, type Recognised } from "./recognise";
import { settlePlenaries } from "./settle-plenaries";
import { unifyNames } from "./unify-names";

export interface ReadOptions extends TableChoices {
  /** For times with no offset. It overrules the zone that the file names. */
  timeZone?: string;
  /** The zone of the event, if it exists, for a file that names none. */
  eventTimeZone?: string;
  dateOrder?: DateOrder;
  /** A second file, which lists the speakers with their addresses and biographies. */
  speakerFile?: Uint8Array;
}

/** Entries read between two turns of the event loop, so that a server goes on answering. */
const BATCH = 200;

/** A file that cannot be read at all is refused. What is wrong with its rows comes back in `problems`. */
export async function readFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  const source = await recognise(bytes, options);
  const reading = "stagedoor" in source ? readArchive(source) : await readSource(source, options);
  limitNames(reading);
  return reading;
}

function limitNames({ entries, rooms }: Reading): void {
  const counts = {
    rooms: rooms.length,
    tracks: new Set(entries.map(({ track }) => track)).size,
    formats: new Set(entries.map(({ format }) => format)).size,
  };
  for (const [things, count] of Object.entries(counts))
    if (count > IMPORT_LIMITS.names) refuseTooMany(things, IMPORT_LIMITS.names);
  const days = new Set(entries.map(({ placement }) => Math.floor((placement?.start ?? 0) / DAY)));
  if (rooms.length * days.size > IMPORT_LIMITS.roomDays)
    refuseTooMany("pairs of a room and a day", IMPORT_LIMITS.roomDays);
}

async function readSource(source: Exclude<Recognised, Archive>, options: ReadOptions): Promise<Reading> {
  const rawBreaks = source.breaks ?? [];
  if (source.entries.length + rawBreaks.length > IMPORT_LIMITS.entries)
    refuseTooMany("sessions", IMPORT_LIMITS.entries);
  const problems = source.problems ?? [];
  if (source.entries.length === 0 && !problems.some(isError)) problems.push(noSessions(source));

  const zone = chooseZone(options, source, problems);
  const times = new TimeReader([...source.entries, ...rawBreaks], zone?.name ?? null, options.dateOrder, problems);
  const readSpeakers = speakerReader(
    [...(source.people ?? []), ...(await readSpeakerFile(options.speakerFile))],
    problems,
  );
  const entries: Entry[] = [];
  let characters = 0;
  for (const raw of source.entries) {
    const entry = readEntry(raw, times.read(raw), readSpeakers(raw), problems);
    // A file can name one long text from many places.
    characters += entry.speakers.reduce(
      (sum, { biography }) => sum + biography.length,
      (raw.abstract ?? "").length + (raw.description ?? "").length,
    );
    if (characters > 2 * IMPORT_LIMITS.bytes) refuseTooMany("characters", 2 * IMPORT_LIMITS.bytes);
    if (entries.push(entry) % BATCH === 0) await setImmediate();
  }
  unifyNames(entries, problems);
  settlePlenaries(entries);
  const breaks = rawBreaks.flatMap((raw) => readBreak(raw, times));

  const usedRooms = new Set([...entries.map((entry) => entry.placement?.room), ...breaks.map((pause) => pause.room)]);
  const rooms = new Set([
    ...(source.rooms ?? []).map((name) => label(name)).filter((name) => usedRooms.has(name)),
    ...usedRooms,
  ]);
  return {
    format: source.format,
    event: { name: shortLabel(source.event?.name), venue: shortLabel(source.event?.venue) },
    timeZone: zone ?? (times.offsets.length > 0 ? { name: zoneWithOffsets(times.offsets), origin: "offsets" } : null),
    dependsOnZone: times.usedZone,
    rooms: [...rooms].filter((name): name is string => Boolean(name)),
    entries,
    breaks,
    problems,
    table: source.table ?? null,
  };
}

function noSessions(source: Source): Problem {
  return source.people?.length
    ? error(
        "",
        "This is a list of speakers. Import the file of sessions, and give this one with it as the speaker file.",
      )
    : error("", "The file holds no sessions.");
}

function chooseZone(options: ReadOptions, source: Source, problems: Problem[]): Reading["timeZone"] {
  if (options.timeZone) {
    const name =
      parseTimeZone(options.timeZone) ??
      refuse(`${quote(options.timeZone)} is not a time zone. Give one such as Europe/Berlin.`);
    return { name, origin: "chosen" };
  }
  const named = source.event?.timeZone;
  const name = named && parseTimeZone(named);
  if (name) return { name, origin: "file" };
  if (named) problems.push(warning("", `The file's time zone, ${quote(named)}, is not known.`));
  return options.eventTimeZone ? { name: options.eventTimeZone, origin: "event" } : null;
}

async function readSpeakerFile(bytes: Uint8Array | undefined): Promise<Person[]> {
  if (!bytes) return [];
  const source = await recognise(bytes, {});
  const people = "people" in source ? source.people : [];
  return people?.length
    ? people
    : refuse("The speaker file needs a column of names, and one of addresses or biographies.");
}

function readBreak(raw: RawEntry, times: TimeReader): Break[] {
  const { start, minutes } = times.read(raw);
  if (start === null) return [];
  return [
    {
      title: shortLabel(raw.title) || "Break",
      room: shortLabel(raw.room),
      start,
      end: start + (minutes ?? DEFAULT_MINUTES) * MINUTE,
    },
  ];
}

function shortLabel(text: string | undefined): string {
  return label(label(text).slice(0, IMPORT_LIMITS.label));
}
