import type { Board } from "./board";
import { isAtHome, type Stretch, type Talk, type Track } from "./model";
import type { Random } from "./random";
import { intersectSpans, type Span } from "./spans";

// Ways to take a few related talks off the board, so that putting them back may find something better.

const LONGEST_RUN = 6;
const LARGEST_BLOCK = 60;

/** Clears a time where an unplaced talk could go, and frees time elsewhere for the talks that were there. */
export function makeRoomFor(board: Board, talk: Talk, random: Random): void {
  const { track, options } = talk;
  const familiar = track && random.chance(0.5) ? options.filter(({ room }) => track.inRoom[room.index]) : [];
  const stretch = random.pick(familiar.length > 0 ? familiar : options);
  const spans = intersectSpans(talk.windows ?? [stretch], [stretch]);
  const { start, end } = random.pick(spans.filter((span) => span.end - span.start >= talk.length));
  const from = start + random.below(end - start - talk.length + 1);
  const evicted = clear(board, talk, stretch, { start: from, end: from + talk.length });
  if (random.chance(0.5)) liftRun(board, stretch, from, random);
  for (let more = random.below(4); more > 0; more--) {
    const { windows, options: choices } = evicted.length > 0 ? random.pick(evicted) : talk;
    const other = roomiestOf(choices, 1 + random.below(6), random);
    const near = windows && intersectSpans(windows, [other]);
    liftRun(board, other, timeIn(near?.length ? random.pick(near) : other, random), random);
  }
}

/** Takes a moved talk off, with whatever is in the way of its going home. */
export function sendHome(board: Board, talk: Talk, random: Random): void {
  for (let next: Talk | undefined = talk, chain = 1 + random.below(4); next && chain > 0; chain--) {
    const { home, length }: Talk = next;
    board.lift(next);
    if (!home?.stretch) break;
    next = clear(board, next, home.stretch, { start: home.start, end: home.start + length })[0];
  }
  const moved = board.talks.filter((other) => other.stretch && other.home && !isAtHome(other));
  board.work += board.talks.length >> 2;
  for (let more = random.below(8); more > 0 && moved.length > 0; more--) board.lift(random.pick(moved));
  if (random.chance(0.7)) makeRoomFor(board, talk, random);
}

/** Takes runs of talks from around one talk and from a few other stretches. */
export function liftRuns(board: Board, talk: Talk, random: Random): void {
  liftRun(board, talk.stretch!, talk.start, random);
  for (let more = random.below(3); more > 0; more--) {
    const kin = random.chance(0.5) ? talk.track?.talks : talk.ties.length > 0 && random.pick(talk.ties);
    const other = random.pick(kin && random.chance(0.7) ? kin : board.talks);
    if (other.stretch) liftRun(board, other.stretch, random.chance(0.5) ? other.start : talk.start, random);
  }
}

/** Takes off what a track has in one room, or all of it, and the same for other tracks that it might trade with. */
export function liftTracks(board: Board, talk: Talk, random: Random): void {
  for (let next = talk, count = 1 + random.below(3); count > 0; count--) {
    const { stretch, track } = next;
    if (stretch) {
      const all = track?.talks ?? stretch.talks;
      const whole = all.length <= LARGEST_BLOCK && random.chance(0.7);
      const block = all.filter((other) => whole || other.stretch?.room === stretch.room);
      board.work += all.length >> 2;
      for (const other of block.length <= LARGEST_BLOCK ? block : block.filter((t) => t.stretch === stretch)) {
        board.lift(other);
      }
    }
    const near = random.chance(0.4) ? board.stretches.filter(({ room }) => room === stretch?.room) : [];
    const neighbours = near.flatMap(({ talks }) => talks);
    next = random.pick(neighbours.length > 0 ? neighbours : board.talks);
  }
}

/** Takes a track's talks out of one room, and other tracks' talks out of the room where more of it is. */
export function reunite(board: Board, track: Track, random: Random): void {
  const { talks, inRoom } = track;
  const placed = talks.filter(({ stretch }) => stretch);
  const [a, b] = [random.pick(placed).stretch!, random.pick(placed).stretch!];
  const target = inRoom[a.room.index]! >= inRoom[b.room.index]! ? a : b;
  const strays = placed.filter(({ stretch }) => stretch!.room !== target.room);
  const from = strays.length > 0 ? random.pick(strays).stretch!.room : null;
  const sameDay = board.stretches.filter(({ room, day }) => room === target.room && day === target.day);
  const guests = sameDay.flatMap((stretch) => stretch.talks).filter((other) => other.track !== track);
  board.work += (talks.length + board.stretches.length) >> 1;
  const some = (list: Talk[]) => random.shuffled(list).slice(0, 1 + random.below(2 * LONGEST_RUN));
  for (const other of [...some(strays.filter(({ stretch }) => stretch!.room === from)), ...some(guests)])
    board.lift(other);
  if (random.chance(0.5)) liftRun(board, random.pick(sameDay), timeIn(target, random), random);
}

function clear(board: Board, talk: Talk, stretch: Stretch, { start, end }: Span): Talk[] {
  const during = (margin: number) => (other: Talk) =>
    other.stretch !== null && other.start < end + margin && start - margin < other.start + other.length;
  const evicted = [...stretch.talks.filter(during(board.changeover)), ...talk.ties.flat().filter(during(0))];
  for (const other of evicted) board.lift(other);
  return evicted;
}

function liftRun(board: Board, { talks }: Stretch, time: number, random: Random): void {
  const count = Math.min(talks.length, 1 + random.below(LONGEST_RUN));
  const at = talks.findLastIndex(({ start }) => start <= time);
  const from = Math.max(0, Math.min(at - random.below(count), talks.length - count));
  for (const talk of talks.slice(from, from + count)) board.lift(talk);
}

function roomiestOf(stretches: readonly Stretch[], draws: number, random: Random): Stretch {
  let roomiest = random.pick(stretches);
  while (--draws > 0) {
    const other = random.pick(stretches);
    if (other.free > roomiest.free) roomiest = other;
  }
  return roomiest;
}

function timeIn({ start, end }: Span, random: Random): number {
  return start + random.below(end - start);
}
