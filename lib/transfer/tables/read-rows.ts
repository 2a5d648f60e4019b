import type { Person, RawEntry } from "../formats/source";
import { IMPORT_LIMITS } from "../limits";
import { error, type Problem, quote, warning } from "../problem";
import type { Field, Mapping } from "./fields";
import { foldHeader } from "./guess-columns";
import { isTwoBareWords, splitSpeakers } from "./split-speakers";
import { isBlank } from "./table";

export interface MappedTable {
  headers: string[];
  mapping: Mapping;
  rows: string[][];
  /** How the organizer finds the row with this index. */
  locate: (index: number) => string;
}

const TOTAL = /^(grand |sub)?(totals?|sum|summe|gesamt)$/;

function cellsOf(row: string[], mapping: Mapping, field: Field): string[] {
  return mapping.flatMap((mapped, column) => (mapped === field ? [row[column] ?? ""] : []));
}

/** "Your name" is one person's, whatever follows a comma in it. */
function asksForOneName({ headers, mapping }: Pick<MappedTable, "headers" | "mapping">): boolean {
  return /^name$|\b(your|full) name$/.test(foldHeader(headers[mapping.indexOf("speakers")] ?? ""));
}

function readSpeakers(row: string[], mapping: Mapping, oneName: boolean): Person[] {
  const cells = (field: Field): string[] => cellsOf(row, mapping, field);
  const [first, last] = [cells("firstName"), cells("lastName")];
  const joined = (first.length > 0 ? first : last).map((_, index) =>
    `${first[index] ?? ""} ${last[index] ?? ""}`.trim(),
  );
  const single = joined.some(Boolean);
  return splitSpeakers({
    names: single ? joined : cells("speakers"),
    emails: cells("email"),
    biographies: cells("biography"),
    ids: cells("speakerId"),
    single: single || oneName,
  });
}

/** A list of speakers, where the id column is the speaker's own. */
export function readPeople({ mapping, rows }: MappedTable): Person[] {
  const asSpeakers = mapping.includes("speakerId")
    ? mapping
    : mapping.map((field) => (field === "id" ? "speakerId" : field));
  return rows.flatMap((row) => readSpeakers(row, asSpeakers, true));
}

export function readRows({ headers, mapping, rows, locate }: MappedTable, problems: Problem[]): RawEntry[] {
  const entries: RawEntry[] = [];
  const byKey = new Map<string, RawEntry>();
  const inHours = /\b(hours?|hrs?|h|stunden)$/.test(foldHeader(headers[mapping.indexOf("duration")] ?? ""));
  const inUtc = headers.some(
    (header, column) => mapping[column] === "start" && /\b(utc|gmt)$/.test(foldHeader(header)),
  );
  const oneName = asksForOneName({ headers, mapping });
  const lastRow = rows.findLastIndex((row) => !isBlank(row));
  let dayAbove = "";

  rows.forEach((row, index) => {
    if (isBlank(row) || headers.every((header, column) => header === (row[column] ?? ""))) return;
    const where = locate(index);
    const extra = row.slice(headers.length).find(Boolean);
    if (extra) {
      problems.push(
        error(where, `${quote(extra)} lies beyond the last column. Put quotes around cells that hold the separator.`),
      );
      return;
    }
    const entry: RawEntry = { ...readRow(row, mapping, where, oneName), inUtc };
    if (inHours && /^[\d.,]+$/.test(entry.duration ?? "")) entry.duration += " h";
    // Merged cells leave the date in the first of their rows only.
    dayAbove = entry.day || dayAbove;
    if (entry.start) entry.day = dayAbove;

    const earlier = byKey.get(entry.key ?? "");
    if (earlier && addsSpeaker(entry, earlier)) return void earlier.speakers.push(...entry.speakers);
    const firstCell = row.find(Boolean) ?? "";
    const hasContent = entry.abstract || entry.description || (entry.start && entry.speakers.length > 0);
    if (!hasContent && (!entry.title || (index === lastRow && TOTAL.test(foldHeader(firstCell))))) {
      problems.push(warning(where, `The row that starts with ${quote(firstCell)} is no session, and was left out.`));
      return;
    }
    for (const { name, key } of entry.speakers) {
      if (!key && !oneName && isTwoBareWords(name))
        problems.push(
          warning(where, `${quote(name)} was read as one speaker. If they are two, put a semicolon between them.`),
        );
    }
    if (entry.key) byKey.set(entry.key, entry);
    entries.push(entry);
  });
  return entries;
}

function readRow(row: string[], mapping: Mapping, where: string, oneName: boolean): RawEntry {
  const joined = (field: Field, separator = " "): string =>
    cellsOf(row, mapping, field)
      .map((cell) => cell.trim())
      .filter(Boolean)
      .join(separator);
  const first = (field: Field): string => cellsOf(row, mapping, field).find(Boolean)?.trim().split("\n")[0] ?? "";
  return {
    where,
    // A spreadsheet may write the id 12 as 12.0.
    key: joined("id").replace(/^(\d+)\.0+$/, "$1"),
    title: joined("title"),
    subtitle: joined("subtitle"),
    abstract: joined("abstract", "\n\n"),
    description: joined("description", "\n\n"),
    notes: joined("notes", "\n\n"),
    language: first("language"),
    track: first("track"),
    format: first("format"),
    duration: first("duration"),
    state: first("state"),
    room: joined("room"),
    day: joined("day"),
    start: joined("start"),
    end: joined("end"),
    speakers: readSpeakers(row, mapping, oneName),
  };
}

/** Sessionize's flattened sheet has a row for each speaker of a session, and may leave the session's cells empty. */
function addsSpeaker(entry: RawEntry, earlier: RawEntry): boolean {
  const agrees = (["title", "abstract", "description", "room", "day", "start"] as const).every(
    (field) => !entry[field] || entry[field] === earlier[field],
  );
  const [speaker] = entry.speakers;
  const isKnown = earlier.speakers.some(({ name, key }) => name === speaker?.name && key === speaker.key);
  return agrees && entry.speakers.length === 1 && !isKnown && earlier.speakers.length <= IMPORT_LIMITS.speakersPerEntry;
}
