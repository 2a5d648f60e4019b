import { blockCost, countBelow, fullnessCost, idleCost, moveCost, overlapCost, seatingCost, spreadCost } from "./costs";
import { fillableMinutes } from "./fillable";
import type { Stretch, Talk, Track } from "./model";

interface Step {
  kind: "put" | "lift" | "shift";
  talk: Talk;
  stretch: Stretch;
  index: number;
  start: number;
}

/** A schedule in the making. It keeps its own cost up to date and can take back everything since the last `keep`. */
export class Board {
  cost = 0;
  /** Steps of work done so far. Budgets count these and not time, so that results repeat. */
  work = 0;
  readonly unplaced: Set<Talk>;
  /** Stretches changed since the last `keep` or `undo`. */
  readonly touched = new Set<Stretch>();
  readonly fillable: (minutes: number) => number;
  private steps: Step[] = [];

  constructor(
    readonly talks: readonly Talk[],
    readonly stretches: readonly Stretch[],
    readonly changeover: number,
    /** The epoch milliseconds of second 0. */
    readonly origin: number,
  ) {
    this.unplaced = new Set(talks);
    this.fillable = fillableMinutes(talks.map(({ length }) => (length + changeover) / 60));
  }

  put(talk: Talk, stretch: Stretch, index: number, start: number): void {
    this.steps.push({ kind: "put", talk, stretch, index, start });
    this.cost += this.placeCost(talk, stretch, index, start) - this.stretchCost(stretch);
    talk.stretch = stretch;
    talk.start = start;
    stretch.talks.splice(index, 0, talk);
    this.book(talk, stretch, 1);
    this.cost += this.stretchCost(stretch);
    this.unplaced.delete(talk);
  }

  lift(talk: Talk): void {
    const { stretch, start } = talk;
    if (!stretch) return;
    const index = stretch.talks.indexOf(talk);
    this.steps.push({ kind: "lift", talk, stretch, index, start });
    this.cost -= this.stretchCost(stretch);
    talk.stretch = null;
    stretch.talks.splice(index, 1);
    this.book(talk, stretch, -1);
    this.cost += this.stretchCost(stretch) - this.placeCost(talk, stretch, index, start);
    this.unplaced.add(talk);
  }

  /** Changes the time of a placed talk and keeps its position in the running order. */
  shift(talk: Talk, start: number): void {
    if (start === talk.start) return;
    const { track, length } = talk;
    const stretch = talk.stretch!;
    this.steps.push({ kind: "shift", talk, stretch, index: 0, start: talk.start });
    if (track) markTime(track, talk.start, length, -1);
    this.cost -= this.timeCost(talk, stretch, talk.start) + idleCost(stretch);
    talk.start = start;
    this.cost += this.timeCost(talk, stretch, start) + idleCost(stretch);
    if (track) markTime(track, start, length, 1);
    this.work += track ? 12 : 4;
  }

  keep(): void {
    this.steps = [];
    this.touched.clear();
  }

  undo(): void {
    for (const { kind, talk, stretch, index, start } of this.steps.toReversed()) {
      if (kind === "put") this.lift(talk);
      else if (kind === "lift") this.put(talk, stretch, index, start);
      else this.shift(talk, start);
    }
    this.keep();
  }

  private book(talk: Talk, stretch: Stretch, sign: 1 | -1): void {
    const time = sign * (talk.length + this.changeover);
    stretch.free -= time;
    stretch.room.free -= time;
    this.touched.add(stretch);
    this.work += talk.track ? 24 : 14;
    if (!talk.track) return;
    talk.track.waiting -= time;
    markPlace(talk.track, stretch.room.index, stretch.day, sign);
    markTime(talk.track, talk.start, talk.length, sign);
  }

  private placeCost(talk: Talk, stretch: Stretch, index: number, start: number): number {
    const tidiness = spreadCost(talk.track, stretch) + blockCost(talk.track, stretch, index);
    return tidiness + seatingCost(talk, stretch.room) + this.timeCost(talk, stretch, start);
  }

  private timeCost(talk: Talk, stretch: Stretch, start: number): number {
    return moveCost(talk, stretch, start) + overlapCost(talk.track, start, start + talk.length);
  }

  private stretchCost(stretch: Stretch): number {
    return idleCost(stretch) + fullnessCost(stretch, stretch.free);
  }
}

export function markPlace(track: Track, room: number, day: number, sign: 1 | -1): void {
  const edge = sign === 1 ? 1 : 0;
  if ((track.inRoom[room]! += sign) === edge) track.rooms += sign;
  track.onDay[day]! += sign;
}

export function markTime({ starts, ends }: Track, start: number, length: number, sign: 1 | -1): void {
  const change = sign === 1 ? insertSorted : removeSorted;
  change(starts, start);
  change(ends, start + length);
}

function insertSorted(sorted: number[], value: number): void {
  let i = sorted.length;
  for (; i > 0 && sorted[i - 1]! > value; i--) sorted[i] = sorted[i - 1]!;
  sorted[i] = value;
}

function removeSorted(sorted: number[], value: number): void {
  for (let i = countBelow(sorted, value) + 1; i < sorted.length; i++) sorted[i - 1] = sorted[i]!;
  sorted.pop();
}
