import { readFile } from "@/lib/transfer/read/read-file";
import { groupBy } from "../group-by";
import type { Problem, Slot } from "../problem";

const HOUR = 3_600_000;

/** A published programme as a problem: each room is open every day, from that day's first start to its last end. */
export async function programmeProblem(bytes: Uint8Array): Promise<Problem> {
  const { entries, breaks, rooms } = await readFile(bytes, { eventTimeZone: "UTC" });
  const timed = [
    ...entries.flatMap(({ placement, ...entry }) => (placement ? [{ ...placement, entry }] : [])),
    ...breaks.map((pause) => ({ ...pause, entry: null })),
  ];
  const slots = timed.map(({ room, start, end, entry }, i): Slot => ({
    id: `slot${i}`,
    proposalId: entry && `proposal${i}`,
    speakerIds: entry?.speakers.map(({ name }) => name) ?? [],
    trackId: entry?.track,
    minutes: (end - start) / 60_000,
    place: { roomId: room || null, start },
  }));
  // The programmes at hand all sleep at 03:00 UTC.
  const days = groupBy(timed, ({ start }) => [Math.floor((start - 3 * HOUR) / (24 * HOUR))]);
  const openings = [...days.values()].map((day) => ({
    start: Math.min(...day.map(({ start }) => start)),
    end: Math.max(...day.map(({ end }) => end)),
  }));
  return { rooms: rooms.map((id) => ({ id, openings })), slots };
}
