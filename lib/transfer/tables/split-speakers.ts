import { type Person, person } from "../formats/source";
import { IMPORT_LIMITS } from "../limits";

export interface SpeakerCells {
  /** One for each column that holds the field. */
  names: string[];
  emails: string[];
  biographies: string[];
  ids: string[];
  /** Each cell holds one person's name, as its header shows. */
  single: boolean;
}

const SUFFIX = /^(jr|sr|ii|iii|ph\.? ?d|m\.?d|msc|mba|esq|mvp|gde|inc|ltd|llc)\.?$/i;
const LONGEST = IMPORT_LIMITS.speakersPerEntry * IMPORT_LIMITS.label;

function split(cell: string, separator: RegExp): string[] {
  return cell
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

function splitNames(cell: string, expected: number): string[] {
  if (cell.length > LONGEST) return [cell];
  if (cell.includes("\n")) return split(cell, /\n/);
  if (expected === 1) return [cell];
  if (/[;|]/.test(cell)) return split(cell, /[;|]/);
  const names: string[] = [];
  for (const part of split(cell, /[,、，]/)) {
    if (SUFFIX.test(part) && names.length > 0) names.push(`${names.pop()}, ${part}`);
    else names.push(part);
  }
  if (names.length === expected) return names;
  if (isTwoBareWords(cell)) return [cell];
  // "Ada Lovelace and Mary Somerville" are two people; "Research & Development" is one.
  return names.flatMap((name) => {
    const parts = split(name, /(?:^|\s)(?:and|und|et|&|\/|\+)\s/);
    return parts.every((part) => /\s/.test(part)) ? parts : [name];
  });
}

/** "Lovelace, Ada" is one person and "Ada, Bob" two, and nothing in the cell says which. */
export function isTwoBareWords(cell: string): boolean {
  const [, second] = /^[^\s,]+,\s?([^\s,]+)$/.exec(cell) ?? [];
  return second !== undefined && !SUFFIX.test(second);
}

/** Ids, addresses and biographies go to the names in order. */
export function splitSpeakers(cells: SpeakerCells): Person[] {
  const ids = cells.ids.flatMap((cell) => split(cell, /[\s,;]/));
  const emailsOf = (cell = ""): string[] =>
    (cell.includes("\n") ? cell.split("\n") : split(cell, /[,;]|(?<=@\S{1,100})\s/)).map((email) => email.trim());
  const people = cells.names.flatMap((cell, column) => {
    const emails = emailsOf(cells.emails[column]);
    const expected = cells.names.length > 1 ? 0 : ids.length || (emails.length > 1 ? emails.length : 0);
    const names = !cell ? [] : cells.single ? [cell] : splitNames(cell, expected);
    return names.map((name, index) =>
      person({ name, email: emails[index] ?? "", biography: index === 0 ? (cells.biographies[column] ?? "") : "" }),
    );
  });
  if (people.length > 0)
    return people.map((one, index) => ({ ...one, key: ids.length === people.length ? (ids[index] ?? "") : "" }));
  // With no names, a list of speakers may still supply them by id.
  if (ids.length > 0) return ids.map((key) => person({ key, name: key }));
  return emailsOf(cells.emails[0])
    .filter(Boolean)
    .map((email) => person({ email }));
}
