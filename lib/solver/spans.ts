/** A stretch of time that includes its start and not its end. */
export interface Span {
  start: number;
  end: number;
}

export const MINUTE = 60_000;

/** Sorted and disjoint. Spans that touch become one, so that a talk may run from one into the next. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start <= end) merged.push({ start, end });
  }
  return merged;
}

/** How many leading values pass a test that, once it fails, fails for the rest. */
export function countWhile<T>(sorted: readonly T[], test: (value: T) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(sorted[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function covers(merged: readonly Span[], span: Span): boolean {
  const candidate = merged[countWhile(merged, ({ start }) => start <= span.start) - 1];
  return candidate !== undefined && span.end <= candidate.end;
}

/** A span of no length overlaps nothing. */
export function overlaps(a: Span, b: Span): boolean {
  return Math.max(a.start, b.start) < Math.min(a.end, b.end);
}

/** The time that two merged lists share. */
export function intersectSpans(a: readonly Span[], b: readonly Span[]): Span[] {
  const shared: Span[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const [x, y] = [a[i]!, b[j]!];
    if (overlaps(x, y)) shared.push({ start: Math.max(x.start, y.start), end: Math.min(x.end, y.end) });
    if (x.end < y.end) i++;
    else j++;
  }
  return shared;
}

/** What is left of a merged list once the holes, in any order, are cut out. */
export function subtractSpans(merged: readonly Span[], holes: readonly Span[]): Span[] {
  const cuts = mergeSpans(holes.filter(({ start, end }) => start < end));
  const between = [...cuts, { start: Infinity }].map(({ start }, i) => ({
    start: cuts[i - 1]?.end ?? -Infinity,
    end: start,
  }));
  return intersectSpans(merged, between);
}
