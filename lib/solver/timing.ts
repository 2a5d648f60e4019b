import type { Board } from "./board";
import { isAtHome, type Stretch, type Talk } from "./model";

// When talks can start, given their running order in one stretch and the present times of all other talks.

/** Later than any time, and still a small integer. */
export const NEVER = 2 ** 30 - 1;

/** The first start from `from` on that suits the talk's speakers, or NEVER. */
export function firstStart(board: Board, talk: Talk, stretch: Stretch, from: number): number {
  const { windows, length } = talk;
  for (let start = from; start + length <= stretch.end;) {
    if (windows) {
      let i = 0;
      while (i < windows.length && windows[i]!.end < start + length) i++;
      if (i === windows.length) break;
      start = Math.max(start, windows[i]!.start);
    }
    const rival = rivalAt(board, talk, stretch, start);
    if (!rival) return start + length <= stretch.end ? start : NEVER;
    start = rival.start + rival.length;
  }
  return NEVER;
}

/** The last start up to `until` that suits the talk's speakers, or -NEVER. */
export function lastStart(board: Board, talk: Talk, stretch: Stretch, until: number): number {
  const { windows, length } = talk;
  for (let start = until; start >= stretch.start;) {
    if (windows) {
      let i = windows.length - 1;
      while (i >= 0 && windows[i]!.start > start) i--;
      if (i < 0) break;
      start = Math.min(start, windows[i]!.end - length);
    }
    const rival = rivalAt(board, talk, stretch, start);
    if (!rival) return start >= stretch.start ? start : -NEVER;
    start = rival.start - length;
  }
  return -NEVER;
}

/** A tied talk that runs at that time. Those in the same stretch are kept apart by their order. */
function rivalAt(board: Board, talk: Talk, stretch: Stretch, start: number): Talk | null {
  board.work++;
  for (const tied of talk.ties) {
    board.work += 1 + (tied.length >> 2);
    for (const other of tied) {
      if (other.stretch === null || other.stretch === stretch) continue;
      if (other.start < start + talk.length && start < other.start + other.length) return other;
    }
  }
  return null;
}

/** The earliest start for a talk at `index` that leaves the talks before it where they are. */
export function gapStart(board: Board, stretch: Stretch, index: number): number {
  let before = index > 0 ? stretch.talks[index - 1] : undefined;
  for (let other = stretch.previous; other && !before; other = other.previous) before = other.talks.at(-1);
  return before ? Math.max(stretch.start, before.start + before.length + board.changeover) : stretch.start;
}

/** The latest end for a talk that leaves those from `index` on where they are. */
export function gapEnd(board: Board, stretch: Stretch, index: number): number {
  let after = index < stretch.talks.length ? stretch.talks[index] : undefined;
  for (let other = stretch.next; other && !after; other = other.next) after = other.talks[0];
  return after ? Math.min(stretch.end, after.start - board.changeover) : stretch.end;
}

/** For each index, the earliest start and the latest end of a new talk there, if the others make all the room they can. */
export function measureSlack(board: Board, stretch: Stretch, earliest: number[], latest: number[]): void {
  const { talks } = stretch;
  earliest[0] = gapStart(board, stretch, 0);
  for (let i = 0; i < talks.length; i++) {
    earliest[i + 1] = firstStart(board, talks[i]!, stretch, earliest[i]!) + talks[i]!.length + board.changeover;
  }
  while (latest.length < talks.length) latest.push(0);
  latest[talks.length] = gapEnd(board, stretch, talks.length);
  for (let i = talks.length - 1; i >= 0; i--) {
    latest[i] = lastStart(board, talks[i]!, stretch, latest[i + 1]! - talks[i]!.length) - board.changeover;
  }
}

/** Visits the talks that must give way to a new one at `index`, with their new starts. */
export function pushAside(
  board: Board,
  stretch: Stretch,
  index: number,
  start: number,
  end: number,
  visit: (talk: Talk, start: number) => void,
): void {
  const { talks } = stretch;
  for (let i = index; i < talks.length && talks[i]!.start < end + board.changeover; i++) {
    const later = firstStart(board, talks[i]!, stretch, end + board.changeover);
    visit(talks[i]!, later);
    end = later + talks[i]!.length;
  }
  for (let i = index - 1; i >= 0 && talks[i]!.start + talks[i]!.length + board.changeover > start; i--) {
    start = lastStart(board, talks[i]!, stretch, start - board.changeover - talks[i]!.length);
    visit(talks[i]!, start);
  }
}

/** Closes the gaps in a stretch, towards its start or its end. A talk stays at home, or goes back there if it can. */
export function settle(board: Board, stretch: Stretch, towards: "start" | "end"): void {
  const { talks } = stretch;
  const latestEnd = (i: number) => gapEnd(board, stretch, i + 1) - talks[i]!.length;
  talks.forEach((talk, i) => {
    if (!isAtHome(talk)) board.shift(talk, firstStart(board, talk, stretch, gapStart(board, stretch, i)));
  });
  for (let i = talks.length - 1; i >= 0; i--) {
    const talk = talks[i]!;
    const start = talk.home?.stretch === stretch ? talk.home.start : -NEVER;
    if (start > talk.start && start <= latestEnd(i) && !rivalAt(board, talk, stretch, start)) board.shift(talk, start);
  }
  const firstAtHome = talks.findIndex(isAtHome);
  const anchor = firstAtHome >= 0 ? firstAtHome : talks.length - (towards === "start" ? 1 : 0);
  for (let i = anchor - 1; i >= 0; i--) board.shift(talks[i]!, lastStart(board, talks[i]!, stretch, latestEnd(i)));
}
