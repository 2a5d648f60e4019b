import { findInvisible, type Invisible } from "@/lib/text/invisible";
import type { Span } from "./sentences";

/** Pasting leaves a few invisible characters here and there, but not this many different ones in a row. */
const SHORTEST_MESSAGE = 12;
const MOST_STRAY_CARRIERS = 3;
const RIGHT_TO_LEFT_OVERRIDE = 0x202e;

/** Runs of invisible characters that can carry a message, turn text around or drive a terminal. */
export function findHiddenRuns(text: string): Span[] {
  const invisible = findInvisible(text);
  const smuggling = invisible.filter(isCarrier).length > MOST_STRAY_CARRIERS;
  return runsOf(invisible)
    .filter(
      (run) =>
        (smuggling && run.some(isCarrier)) ||
        (run.length >= SHORTEST_MESSAGE && new Set(run.map(({ codePoint }) => codePoint)).size > 1) ||
        run.some(
          ({ codePoint, end }) => codePoint === RIGHT_TO_LEFT_OVERRIDE || isTerminalEscape(codePoint, text[end]),
        ),
    )
    .map((run) => ({ start: run[0]!.start, end: run.at(-1)!.end }));
}

/** Tag characters mirror ASCII, and the supplementary variation selectors can stand for bytes. */
function isCarrier({ codePoint }: Invisible): boolean {
  return codePoint >= 0xe0000;
}

function isTerminalEscape(codePoint: number, next = ""): boolean {
  return (codePoint === 0x1b && /[[\]Pc]/.test(next)) || (codePoint === 0x9b && /\d/.test(next));
}

function runsOf(characters: Invisible[]): Invisible[][] {
  const runs: Invisible[][] = [];
  for (const character of characters) {
    const run = runs.at(-1);
    if (run?.at(-1)?.end === character.start) run.push(character);
    else runs.push([character]);
  }
  return runs;
}
