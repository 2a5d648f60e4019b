import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Reading } from "../read/entry";
import { readFile, type ReadOptions } from "../read/read-file";

export const SHARED = path.resolve(import.meta.dirname, "../../../../shared/data");
export const hasSharedData = existsSync(path.join(SHARED, "expected.json"));

export interface Expected {
  sessions: number;
  scheduled_sessions: number;
  rooms: number;
  distinct_speakers: number;
  dates: string[];
  time_zone: string | null;
  breaks_not_counted?: number;
  utc_offsets_as_written: string[];
  sessions_past_midnight: number;
  oddities: {
    without_speakers: number;
    longest_minutes: number;
    zero_duration: number;
    room_overlap_pairs: number;
    speaker_overlap_pairs: number;
  };
}

/** Each real programme with its counts, and a zone for those whose times need one. */
export function realProgrammes(): { name: string; bytes: Buffer; expected: Expected; timeZone?: string }[] {
  if (!hasSharedData) return [];
  const all: Record<string, Expected> = JSON.parse(readFileSync(path.join(SHARED, "expected.json"), "utf8"));
  return Object.entries(all)
    .filter(([name]) => !name.startsWith("_"))
    .map(([name, expected]) => ({
      name,
      expected,
      bytes: readFileSync(path.join(SHARED, "schedules", name)),
      timeZone: expected.utc_offsets_as_written.includes("none") ? "Europe/Berlin" : undefined,
    }));
}

export function sample(name: string): string {
  return readFileSync(path.join(import.meta.dirname, "samples", name), "utf8");
}

export function read(
  file: string | Uint8Array | object,
  options: ReadOptions = { timeZone: "Europe/Berlin" },
): Promise<Reading> {
  return readFile(
    file instanceof Uint8Array ? file : Buffer.from(typeof file === "string" ? file : JSON.stringify(file)),
    options,
  );
}

export function errorsOf({ problems }: Pick<Reading, "problems">): string[] {
  return problems.filter(({ severity }) => severity === "error").map(({ where, message }) => `${where}: ${message}`);
}

/** Title, room, start in UTC and minutes of each entry. */
export function timetable({ entries }: Reading): string[] {
  return entries.map(({ title, placement }) =>
    placement
      ? `${title} | ${placement.room} | ${new Date(placement.start).toISOString().slice(0, 16)} | ${(placement.end - placement.start) / 60_000}`
      : title,
  );
}
