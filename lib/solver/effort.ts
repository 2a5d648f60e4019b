import type { Board } from "./board";

export type Ending = "finished" | "out-of-time" | "cancelled";

export interface Progress {
  /** From 0 to 1. */
  done: number;
  unplaced: number;
}

export interface Watcher {
  onProgress?: (progress: Progress) => void;
  /** Asked many times a second. On true, the best schedule so far is returned. */
  isCancelled?: () => boolean;
}

/** A piece of the search: how much work it may do, and the part of the progress bar that it fills. */
export interface Phase {
  work: number;
  from: number;
  to: number;
}

const WORK_BETWEEN_CHECKS = 100_000;

/** Hands out work, and is the only part of the solver that looks at the clock. */
export class Effort {
  ending: Ending = "finished";
  private readonly deadline: number;

  constructor(
    seconds: number,
    private readonly watcher: Watcher,
  ) {
    this.deadline = performance.now() + seconds * 1000;
  }

  mayGoOn(): boolean {
    if (this.ending !== "finished") return false;
    if (this.watcher.isCancelled?.()) this.ending = "cancelled";
    else if (performance.now() > this.deadline) this.ending = "out-of-time";
    return this.ending === "finished";
  }

  /** Yields the share of the phase that is done, until its work is used up or the search must stop. */
  *steps(board: Board, { work, from, to }: Phase): Generator<number> {
    const begun = board.work;
    for (let nextCheck = begun; board.work - begun < work && this.ending === "finished";) {
      const share = (board.work - begun) / work;
      if (board.work >= nextCheck) {
        nextCheck = board.work + WORK_BETWEEN_CHECKS;
        this.watcher.onProgress?.({ done: from + (to - from) * share, unplaced: board.unplaced.size });
        if (!this.mayGoOn()) return;
      }
      yield share;
    }
  }
}
