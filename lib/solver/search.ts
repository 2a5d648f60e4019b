import type { Board } from "./board";
import { COST } from "./costs";
import type { Effort, Phase } from "./effort";
import { insert } from "./insert";
import { isAtHome, type Stretch, type Talk } from "./model";
import type { Random } from "./random";
import { byTrack, putAtHome, rebuild } from "./rebuild";
import { liftRuns, liftTracks, makeRoomFor, reunite, sendHome } from "./ruin";
import { settle } from "./timing";

// Heat, urgency and scatter are in the units of COST. The values are those that did best in bench/solver.ts.

/** `placeAll` takes turns between these: the first suits tight speakers' times, the second tight room time. */
const ROUNDS = [
  { heat: 100, urgencyGain: 20, scatter: 200, manner: { noise: 300, thrift: 0 } },
  { heat: 1500, urgencyGain: 30, scatter: 5000, manner: { noise: 300, thrift: 300 } },
] as const;
const STEPS_PER_ROUND = 4000;
const PLAIN = { noise: 0, thrift: 0 };

/**
 * Ruin and recreate: take a few talks off, put them back greedily, and keep the result or not as in simulated
 * annealing. The board breaks no rule at any point; what does not fit is left out. Each phase ends on the best so far.
 */
export class Search {
  private best = { missing: Infinity, cost: Infinity, places: [] as [Talk, Stretch, number][] };
  private readonly repairing: boolean;

  constructor(
    readonly board: Board,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.repairing = board.talks.some(({ home }) => home);
  }

  /** Leaves talks at home where they can stay, and puts in the rest track by track. */
  fill(): void {
    const { board } = this;
    for (const talk of [...board.unplaced]) putAtHome(board, talk);
    const rest = byTrack([...board.unplaced], ({ waiting }) => waiting);
    for (const talk of rest.sort((a, b) => this.worth(b) - this.worth(a))) {
      if (this.effort.mayGoOn()) insert(board, talk, this.random, PLAIN);
    }
    for (const stretch of board.touched) settle(board, stretch, "start");
    this.keep();
  }

  /** Works on the talks that are left out until only `hopeless` remain. The longer one waits, the more it may displace. */
  placeAll(phase: Phase, hopeless: number): void {
    const { board, random } = this;
    const steps = this.effort.steps(board, phase);
    for (let step = 0; board.unplaced.size > hopeless && !steps.next().done; step++) {
      const round = ROUNDS[Math.floor(step / STEPS_PER_ROUND) % ROUNDS.length]!;
      if (step % STEPS_PER_ROUND === 0) this.resetUrgency(100);
      const measure = () => board.cost + this.urgency() + round.scatter * this.scatter();
      const before = measure();
      const waiting = [...board.unplaced];
      const talk = random.pick(waiting);
      makeRoomFor(board, talk, random);
      rebuild(board, waiting, talk, random, round.manner);
      this.decide(measure() - before, round.heat);
      this.raiseUrgency(round.urgencyGain);
    }
    this.restoreBest();
  }

  /** Lowers the cost by way of schedules that leave talks out, which is the only way when the rooms are full. */
  explore(phase: Phase): void {
    const { board, random } = this;
    this.resetUrgency(15);
    for (const share of this.effort.steps(board, phase)) {
      const before = board.cost + this.urgency();
      const talk = board.unplaced.size > 0 && random.chance(0.4) ? random.pick([...board.unplaced]) : this.pickLoose();
      if (!talk) break;
      this.changeAround(talk);
      this.decide(board.cost + this.urgency() - before, glide(300, 50, share));
      this.raiseUrgency(glide(1, 10, share));
    }
    this.restoreBest();
  }

  /** Lowers the cost, and never leaves out more than before. */
  polish(phase: Phase): void {
    const { board } = this;
    for (const share of this.effort.steps(board, phase)) {
      const before = board.cost;
      const talk = this.pickLoose();
      if (!talk) break;
      this.changeAround(talk);
      this.decide(this.missing() > this.best.missing ? Infinity : board.cost - before, glide(150, 5, share));
    }
    this.restoreBest();
  }

  /** The talks that are not at home: all of them, unless this is a repair. */
  loose(): readonly Talk[] {
    if (!this.repairing) return this.board.talks;
    this.board.work += this.board.talks.length >> 2;
    return this.board.talks.filter((talk) => !talk.stretch || !isAtHome(talk));
  }

  /** By preference from a track that is in several rooms. */
  private pickLoose(): Talk | undefined {
    const loose = this.loose();
    if (loose.length === 0) return undefined;
    const talk = this.random.pick(loose);
    return (talk.track?.rooms ?? 0) > 1 ? talk : this.random.pick(loose);
  }

  private changeAround(talk: Talk): void {
    const { board, random } = this;
    const waiting = [...board.unplaced];
    const wanted = talk.stretch ? null : talk;
    if (wanted) makeRoomFor(board, talk, random);
    else if (talk.home) sendHome(board, talk, random);
    else if (talk.track && talk.track.rooms > 1 && random.chance(0.3)) reunite(board, talk.track, random);
    else if (random.chance(0.15)) liftTracks(board, talk, random);
    else liftRuns(board, talk, random);
    rebuild(board, waiting, wanted, random, { noise: random.pick([10, 100, 500]), thrift: random.pick([0, 30]) });
  }

  /** No number of new talks makes up for one that lost its place, nor any number of optional ones for another. */
  private worth({ home, slot }: Talk): number {
    const many = this.board.talks.length + 1;
    return (home ? many * many : 0) + (slot.optional ? 1 : many);
  }

  private missing(): number {
    let missing = 0;
    for (const talk of this.board.unplaced) missing += this.worth(talk);
    return missing;
  }

  /** Low when the free time lies in few stretches, where it can add up to a talk's length. */
  private scatter(): number {
    const { board } = this;
    board.work += board.stretches.length >> 1;
    return board.stretches.reduce((sum, { free }) => sum + Math.sqrt(free / 60), 0);
  }

  private urgency(): number {
    let sum = 0;
    for (const { urgency, home } of this.board.unplaced) sum += urgency + (home ? COST.move : 0);
    return sum;
  }

  private resetUrgency(perMinute: number): void {
    for (const talk of this.board.talks) talk.urgency = (talk.length / 60) * perMinute * (talk.slot.optional ? 0.2 : 1);
  }

  private raiseUrgency(gain: number): void {
    // In a repair it has the cost of moves to outgrow.
    for (const talk of this.board.unplaced) talk.urgency += this.repairing ? 20 * gain : gain;
  }

  private decide(worseBy: number, heat: number): void {
    if (worseBy <= -heat * Math.log(1 - this.random.next()) || this.missing() < this.best.missing) this.keep();
    else this.board.undo();
  }

  private keep(): void {
    const { board, best } = this;
    board.keep();
    const missing = this.missing();
    if (missing > best.missing || (missing === best.missing && board.cost >= best.cost)) return;
    const places: typeof best.places = [];
    for (const stretch of board.stretches) for (const talk of stretch.talks) places.push([talk, stretch, talk.start]);
    board.work += places.length;
    this.best = { missing, cost: board.cost, places };
  }

  private restoreBest(): void {
    const { board } = this;
    for (const talk of board.talks) board.lift(talk);
    for (const [talk, stretch, start] of this.best.places) board.put(talk, stretch, stretch.talks.length, start);
    board.keep();
  }
}

function glide(from: number, to: number, share: number): number {
  return from * (to / from) ** share;
}
