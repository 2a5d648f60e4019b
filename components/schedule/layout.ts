import type { SlotValues } from "@/lib/schedule/schedule";
import { MINUTE, type Span } from "@/lib/solver/spans";

export const STEP_MINUTES = 5;

/** The time that the grid shows, and how tall a minute is. */
export interface Scale extends Span {
  pixelsPerMinute: number;
}

export function spanOf({ start, minutes }: SlotValues): Span {
  return { start: start ?? 0, end: (start ?? 0) + minutes * MINUTE };
}

/** In pixels, cut to the time shown. */
export function boxOf(span: Span, { start, end, pixelsPerMinute }: Scale): { top: number; height: number } {
  const pixels = (time: number) => ((Math.min(Math.max(time, start), end) - start) / MINUTE) * pixelsPerMinute;
  return { top: pixels(span.start), height: pixels(span.end) - pixels(span.start) };
}

/** The nearest step at which a slot can start. */
export function snap(time: number, { start, end }: Span): number {
  const step = STEP_MINUTES * MINUTE;
  return Math.min(Math.max(start + Math.round((time - start) / step) * step, start), end - step);
}

/** Sets slots that overlap side by side: which lane each is in, and how many lanes it shares the width with. */
export function lanesOf(inTimeOrder: readonly SlotValues[]): { lane: number; lanes: number }[] {
  let cluster = { ends: [] as number[], end: -Infinity };
  const placed = inTimeOrder.map((slot) => {
    const span = spanOf(slot);
    const end = Math.max(span.end, span.start + MINUTE);
    if (span.start >= cluster.end) cluster = { ends: [], end };
    const free = cluster.ends.findIndex((busyUntil) => busyUntil <= span.start);
    const lane = free >= 0 ? free : cluster.ends.length;
    cluster.ends[lane] = end;
    cluster.end = Math.max(cluster.end, end);
    return { lane, ends: cluster.ends };
  });
  return placed.map(({ lane, ends }) => ({ lane, lanes: ends.length }));
}
