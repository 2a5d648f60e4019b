import type { Hall, Stretch, Talk, Track } from "./model";

/** What each blemish costs. Whole numbers, so that undoing a step restores the total exactly. */
export const COST = {
  /** In a repair: more than any gain in tidiness that one move could bring. */
  move: 20_000,
  moveToOtherRoom: 300,
  moveToOtherDay: 600,
  overfullRoom: 1500,
  turnedAway: 10,
  /** For a room that is exactly full, and in proportion: sorts audiences into rooms by size. */
  crowding: 100,
  trackSecondRoom: 1200,
  trackFurtherRoom: 500,
  trackOverlap: 150,
  trackDay: 80,
  trackBlock: 60,
  gapMinute: 2,
  lateStartMinute: 0.25,
  /** For a full stretch, by the square: spreads a thin programme over its rooms and days. */
  fullStretch: 30,
} as const;

export function moveCost({ home }: Talk, stretch: Stretch, start: number): number {
  if (!home || (home.stretch === stretch && home.start === start)) return 0;
  const room = home.room === stretch.room ? 0 : COST.moveToOtherRoom;
  return COST.move + room + (home.day === stretch.day ? 0 : COST.moveToOtherDay);
}

export function seatingCost({ slot: { audience } }: Talk, { capacity }: Hall): number {
  if (!audience || !capacity) return 0;
  // Capped, so that a better room alone is never worth a move in a repair.
  const turnedAway =
    audience > capacity ? COST.overfullRoom + COST.turnedAway * Math.min(audience - capacity, 1200) : 0;
  return Math.round(turnedAway + COST.crowding * Math.min(audience / capacity, 20));
}

/** For adding a talk of this track to the stretch. A track's first room and first day are free. */
export function spreadCost(track: Track | null, { room, day }: Stretch): number {
  if (!track || track.rooms === 0) return 0;
  const newRoom = track.rooms === 1 ? COST.trackSecondRoom : COST.trackFurtherRoom;
  return (track.inRoom[room.index] ? 0 : newRoom) + (track.onDay[day] ? 0 : COST.trackDay);
}

/** For the blocks that a talk of this track begins or cuts in two, going in at `index`. */
export function blockCost(track: Track | null, { talks, trackBefore, trackAfter }: Stretch, index: number): number {
  const before = index > 0 ? talks[index - 1]!.track : trackBefore;
  const after = index < talks.length ? talks[index]!.track : trackAfter;
  return COST.trackBlock * (beginsBlock(before, track) + beginsBlock(track, after) - beginsBlock(before, after));
}

function beginsBlock(before: Track | null, track: Track | null): number {
  return track !== null && track !== before ? 1 : 0;
}

export function overlapCost(track: Track | null, start: number, end: number): number {
  return track ? COST.trackOverlap * (countBelow(track.starts, end) - countBelow(track.ends, start + 1)) : 0;
}

export function fullnessCost({ start, end }: Stretch, free: number): number {
  return Math.round(COST.fullStretch * (1 - free / (end - start)) ** 2);
}

/** Idle time before and between the talks of a stretch. */
export function idleCost({ talks, start, end, free }: Stretch): number {
  if (talks.length === 0) return 0;
  const last = talks[talks.length - 1]!;
  const before = talks[0]!.start - start;
  const between = free - before - (end - last.start - last.length);
  return Math.round((between * COST.gapMinute + before * COST.lateStartMinute) / 60);
}

/** `countWhile` for numbers, without a closure: the search spends much of its time here. */
export function countBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
