import type { Board } from "./board";
import { idleCost } from "./costs";
import { isAtHome, type Stretch } from "./model";
import { firstStart, gapEnd, gapStart } from "./timing";

const STEP = 5 * 60;

/** Delays starts such as 10:07 to the next five minutes, in each stretch where that costs nothing but idle time. */
export function roundStarts(board: Board): void {
  for (const stretch of board.stretches) {
    const cost = () => board.cost - idleCost(stretch);
    const before = cost();
    if (delayToRoundTimes(board, stretch) && cost() <= before) board.keep();
    else board.undo();
  }
}

function delayToRoundTimes(board: Board, stretch: Stretch): boolean {
  const offset = board.origin / 1000;
  return stretch.talks.every((talk, i) => {
    const from = Math.max(talk.start, gapStart(board, stretch, i));
    if (isAtHome(talk)) return from === talk.start;
    const start = firstStart(board, talk, stretch, Math.ceil((from + offset) / STEP) * STEP - offset);
    if (start + talk.length > gapEnd(board, stretch, stretch.talks.length)) return false;
    board.shift(talk, start);
    return true;
  });
}
