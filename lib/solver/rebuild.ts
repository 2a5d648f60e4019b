import type { Board } from "./board";
import { insert, type Manner } from "./insert";
import type { Talk, Track } from "./model";
import type { Random } from "./random";
import { firstStart, gapEnd, gapStart, settle } from "./timing";

const MOST_RETRIED = 6;

/**
 * Puts back the talks that were just lifted, and tries a few of those that were `waiting` before that. `wanted` is
 * the one that room was made for.
 */
export function rebuild(board: Board, waiting: Talk[], wanted: Talk | null, random: Random, manner: Manner): void {
  // A set keeps its order, so the talks that were just lifted come after those that were waiting.
  const lifted = [...board.unplaced].slice(waiting.length);
  const order = inSomeOrder([...lifted, ...random.shuffled(waiting).slice(0, MOST_RETRIED)], random);
  board.work += 60 + 2 * waiting.length + 8 * lifted.length;
  if (wanted && random.chance(0.5)) insert(board, wanted, random, manner);
  if (random.chance(0.7)) for (const talk of order) if (!talk.stretch) putAtHome(board, talk);
  for (const talk of order) if (!talk.stretch) insert(board, talk, random, manner);
  for (const stretch of board.touched) settle(board, stretch, random.chance(0.1) ? "end" : "start");
}

/** Does nothing unless the talk's old place is free. */
export function putAtHome(board: Board, talk: Talk): void {
  if (!talk.home?.stretch) return;
  const { stretch, start } = talk.home;
  const index = stretch.talks.findLastIndex((other) => other.start < start) + 1;
  const fits = gapStart(board, stretch, index) <= start && start + talk.length <= gapEnd(board, stretch, index);
  if (fits && firstStart(board, talk, stretch, start) === start) board.put(talk, stretch, index, start);
}

/** Sorts in place: tracks in falling order of `rank`, and within each the talks that are hardest to place first. */
export function byTrack(talks: Talk[], rank: (track: Track) => number): Talk[] {
  const ranks = new Map<Track | null, number>([[null, -1]]);
  // The fraction keeps two tracks of equal rank apart.
  for (const { track } of talks) if (track && !ranks.has(track)) ranks.set(track, rank(track) + ranks.size / 1e6);
  return talks.sort(
    (a, b) => ranks.get(b.track)! - ranks.get(a.track)! || freedom(a) - freedom(b) || b.length - a.length,
  );
}

function inSomeOrder(talks: Talk[], random: Random): Talk[] {
  const shuffled = random.shuffled(talks);
  const way = random.next();
  if (way < 0.2) return shuffled;
  if (way < 0.4) return shuffled.sort((a, b) => b.length - a.length);
  if (way < 0.6) return shuffled.sort((a, b) => freedom(a) - freedom(b));
  return byTrack(shuffled, ({ waiting }) => waiting * random.next());
}

/** Roughly how much choice of time a talk has. */
function freedom({ windows, length }: Talk): number {
  return windows ? windows.reduce((sum, { start, end }) => sum + end - start - length, 0) : 2 ** 30;
}
