import { groupBy } from "@/lib/solver/group-by";
import { MINUTE } from "@/lib/solver/spans";
import { isSession, type TimedEntry } from "./agenda";
import type { Clock } from "./clock";

/** Lengths are in pixels. Entries that overlap in one room share its width as lanes. */
export interface Box {
  entry: TimedEntry;
  top: number;
  height: number;
  lane: number;
  lanes: number;
}

export interface GridLayout {
  height: number;
  /** Where an instant lies, or null if it is off the grid. */
  place(instant: number): number | null;
  ticks: { instant: number; top: number }[];
  columns: { room: string; boxes: Box[]; lanes: number }[];
  /** Breaks that hold in every room. */
  bands: Box[];
}

/** Room for a title and a speaker, which all but the shortest sessions get. */
const COMFORTABLE_HEIGHT = 92;
/** Large enough to touch. */
const LEAST_HEIGHT = 28;
const PIXELS_PER_MINUTE = { least: 1.6, most: 5.6 };
const QUARTER_HOUR = 15 * MINUTE;
/** An exhibition that lasts all week is cut off soon after the day's last start. */
const LONGEST_TAIL = 180 * MINUTE;

/** Lays out one day's entries, which are in order of time, with a column for each of `rooms` that is in use. */
export function layOutGrid(entries: TimedEntry[], rooms: string[], clock: Clock): GridLayout {
  const scale = pixelsPerMinute(entries);
  const labelled = scale > 2.4 ? /:[03]0$/ : /:00$/;
  const lastStart = entries.at(-1)?.when.start ?? 0;
  const end = Math.min(
    entries.reduce((last, { when }) => Math.max(last, when.end), 0),
    lastStart + LONGEST_TAIL,
  );
  // Every zone in use is a whole number of quarter hours from UTC, so its round times are among these.
  let start = Math.floor((entries[0]?.when.start ?? 0) / QUARTER_HOUR) * QUARTER_HOUR;
  for (let step = 0; step < 3 && !labelled.test(clock.time(start)); step++) start -= QUARTER_HOUR;
  const top = (instant: number): number => Math.round(((Math.min(instant, end) - start) / MINUTE) * scale);

  const ticks: GridLayout["ticks"] = [];
  for (let instant = start; instant <= end; instant += QUARTER_HOUR) {
    if (labelled.test(clock.time(instant))) ticks.push({ instant, top: top(instant) });
  }
  const boxes = entries.map((entry): Box => {
    const height = Math.max(top(entry.when.end) - top(entry.when.start), LEAST_HEIGHT);
    return { entry, top: top(entry.when.start), height, lane: 0, lanes: 1 };
  });
  const isBand = ({ entry }: Box): boolean => !isSession(entry) && !entry.room;
  const byRoom = groupBy(boxes, (box) => (isBand(box) ? [] : [box.entry.room]));
  return {
    height: top(end) + LEAST_HEIGHT,
    place: (instant) => (start <= instant && instant <= end ? top(instant) : null),
    ticks,
    columns: [...rooms, ""].flatMap((room) => {
      const inRoom = byRoom.get(room);
      return inRoom ? { room, boxes: inRoom, lanes: shareLanes(inRoom) } : [];
    }),
    bands: boxes.filter(isBand),
  };
}

function pixelsPerMinute(entries: TimedEntry[]): number {
  const minutes = entries.filter(isSession).map(({ when }) => (when.end - when.start) / MINUTE);
  const short = minutes.sort((a, b) => a - b)[Math.floor(minutes.length / 5)] ?? 60;
  return Math.min(Math.max(COMFORTABLE_HEIGHT / short, PIXELS_PER_MINUTE.least), PIXELS_PER_MINUTE.most);
}

/** Gives each box the first lane that is free, and returns the most lanes that the room needs. */
function shareLanes(boxes: Box[]): number {
  let most = 1;
  let cluster: Box[] = [];
  let laneEnds: number[] = [];
  const close = (): void => {
    for (const box of cluster) box.lanes = laneEnds.length;
    most = Math.max(most, laneEnds.length);
    [cluster, laneEnds] = [[], []];
  };
  for (const box of boxes) {
    if (laneEnds.every((end) => end <= box.top)) close();
    const free = laneEnds.findIndex((end) => end <= box.top);
    box.lane = free < 0 ? laneEnds.length : free;
    laneEnds[box.lane] = box.top + box.height;
    cluster.push(box);
  }
  close();
  return most;
}
