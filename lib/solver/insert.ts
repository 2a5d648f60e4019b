import type { Board } from "./board";
import { blockCost, COST, fullnessCost, moveCost, overlapCost, seatingCost, spreadCost } from "./costs";
import { isAtHome, type Stretch, type Talk } from "./model";
import type { Random } from "./random";
import { firstStart, gapEnd, gapStart, lastStart, measureSlack, pushAside } from "./timing";

interface Spot {
  cost: number;
  stretch: Stretch | null;
  index: number;
  start: number;
}

export interface Manner {
  /** The most that chance adds to the cost of a stretch. */
  noise: number;
  /** The cost of each minute that is left over in a size that no talks add up to. */
  thrift: number;
}

const earliest: number[] = [];
const latest: number[] = [];

/** Puts a talk where it costs least, pushing others aside. Leaves it out if it fits nowhere. */
export function insert(board: Board, talk: Talk, random: Random, { noise, thrift }: Manner): void {
  const best: Spot = { cost: Infinity, stretch: null, index: 0, start: 0 };
  const needs = talk.length + board.changeover;
  const roomy: { stretch: Stretch; cost: number }[] = [];
  for (const stretch of talk.options) {
    if (stretch.free < needs) continue;
    const waste = thrift && thrift * (wasted(board, stretch.free - needs) - wasted(board, stretch.free));
    roomy.push({ stretch, cost: stretchCost(talk, stretch, needs) + waste + noise * random.next() });
  }
  board.work += 4 + (talk.options.length >> 2) + 3 * roomy.length;
  // Cheapest first, by selection: one or two stretches usually settle it.
  while (roomy.length > 0) {
    let next = 0;
    for (let i = 1; i < roomy.length; i++) if (roomy[i]!.cost < roomy[next]!.cost) next = i;
    const { stretch, cost } = roomy[next]!;
    if (cost >= best.cost) break;
    roomy[next] = roomy[roomy.length - 1]!;
    roomy.pop();
    board.work += roomy.length >> 3;
    tryStretch(board, talk, stretch, cost, best, random);
  }
  if (!best.stretch) return;
  const { stretch, index, start } = best;
  pushAside(board, stretch, index, start, start + talk.length, (other, to) => board.shift(other, to));
  board.put(talk, stretch, index, start);
}

/** The least that the talk can cost anywhere in the stretch, and a guess at what the rest of its track then will. */
function stretchCost(talk: Talk, stretch: Stretch, needs: number): number {
  const { track, home } = talk;
  let cost = spreadCost(track, stretch) + seatingCost(talk, stretch.room) + moveCost(talk, stretch, home?.start ?? 0);
  cost += fullnessCost(stretch, stretch.free - needs) - fullnessCost(stretch, stretch.free);
  if (!track) return cost;
  if (!track.inRoom[stretch.room.index]) cost += COST.trackSecondRoom * shortfall(stretch.room.free, track.waiting);
  if (!track.onDay[stretch.day]) cost += (COST.trackDay + COST.trackBlock) * shortfall(stretch.free, track.waiting);
  return cost;
}

function wasted(board: Board, free: number): number {
  return free / 60 - board.fillable(free / 60);
}

function shortfall(free: number, wanted: number): number {
  return free >= wanted ? 0 : 1 - free / wanted / 2;
}

function tryStretch(board: Board, talk: Talk, stretch: Stretch, base: number, best: Spot, random: Random): void {
  const { length, track, home } = talk;
  const positions = stretch.talks.length + 1;
  const repairing = home !== null || stretch.talks.some(isAtHome);
  measureSlack(board, stretch, earliest, latest);
  board.work += 2 * positions;
  // Ties go to the first position tried: the end, which pushes nobody, or any, which varies the order.
  const offset = random.chance(0.5) ? 0 : random.below(positions);
  for (let tried = 0; tried < positions; tried++) {
    const index = positions - 1 - ((tried + offset) % positions);
    const until = latest[index]! - length;
    const here = base + blockCost(track, stretch, index);
    if (here >= best.cost || earliest[index]! > until) continue;
    const first = firstStart(board, talk, stretch, earliest[index]!);
    if (first > until) continue;

    const consider = (wish: number): void => {
      const from = firstStart(board, talk, stretch, Math.max(first, Math.min(wish, until)));
      const start = from <= until ? from : lastStart(board, talk, stretch, until);
      let cost = here + overlapCost(track, start, start + length);
      board.work += 4;
      if (repairing) {
        cost += moveCost(talk, stretch, start) - moveCost(talk, stretch, home?.start ?? 0);
        pushAside(board, stretch, index, start, start + length, (other) => (cost += isAtHome(other) ? COST.move : 0));
      }
      if (cost < best.cost) Object.assign(best, { cost, stretch, index, start });
    };
    consider(gapStart(board, stretch, index));
    if (repairing) consider(gapEnd(board, stretch, index) - length);
    if (home?.stretch === stretch) consider(home.start);
  }
}
