import type { Board } from "./board";
import type { Talk } from "./model";
import { intersectSpans, mergeSpans } from "./spans";

/** A number of talks that must be left out, because the rooms or one speaker have too few hours for all of them. */
export function hopelessCount({ talks, stretches, changeover }: Board): number {
  const roomTime = stretches.reduce((sum, { start, end }) => sum + end - start + changeover, 0);
  const open = mergeSpans(stretches);
  let most = overflow(talks, roomTime, changeover);
  for (const tied of new Set(talks.flatMap(({ ties }) => ties))) {
    const spans = intersectSpans(open, mergeSpans([...new Set(tied.flatMap(({ windows }) => windows ?? open))]));
    const time = spans.reduce((sum, { start, end }) => sum + end - start, 0);
    most = Math.max(most, overflow(tied, time, 0));
  }
  return most;
}

function overflow(talks: readonly Talk[], time: number, changeover: number): number {
  const shortestFirst = talks.map(({ length }) => length + changeover).sort((a, b) => a - b);
  return shortestFirst.filter((length) => (time -= length) < 0).length;
}
