import { Refusal } from "@/lib/platform/refusal";

const MB = 1024 * 1024;

/** Each is far above any real programme, and is checked before the work that it bounds. */
export const IMPORT_LIMITS = {
  bytes: 50 * MB,
  entries: 50_000,
  /** Levels of XML or JSON. */
  depth: 64,
  /** XML tags, JSON values or table cells: a small file can hold millions, and each costs memory. */
  parts: 3_000_000,
  columns: 1_000,
  /** Of each: rooms, tracks and formats. */
  names: 1_000,
  /** Rooms times days, since each room gets opening hours for each day. */
  roomDays: 50_000,
  speakersPerEntry: 100,
  /** Characters in the name of a room, track or format, or in an id. */
  label: 200,
  notes: 20_000,
  /** The longest that the frab formats can write: 99:59. */
  minutes: 5_999,
} as const;

export const TOO_LARGE = `The file is larger than the limit of ${IMPORT_LIMITS.bytes / MB} MB.`;
export const TOO_DEEP = `The file is nested more than ${IMPORT_LIMITS.depth} levels deep, which no programme is.`;
export const CUT_SHORT = "The file ends too early, as if it was cut short. Export or download it again.";

export function refuse(message: string): never {
  throw new Refusal("invalid", message);
}

export function refuseTooMany(things: string, limit: number = IMPORT_LIMITS.parts): never {
  refuse(`The file has more than ${limit.toLocaleString("en")} ${things}. Split it, and import the parts.`);
}

/** Refuses text in which the character that starts each part occurs too often. */
export function limitParts(text: string, mark: string, things: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count > IMPORT_LIMITS.parts) refuseTooMany(things);
  }
}
