import type { ReactNode } from "react";

export interface Segment {
  label: string;
  value: number;
  /** A `fill-` class. */
  fill: string;
}

/** One horizontal bar whose full width is `of`. Say its numbers in words beside it, or in `label`. */
export function StackedBar({ segments, of, label }: { segments: Segment[]; of: number; label?: string }): ReactNode {
  const share = (values: Segment[]): number => (100 * values.reduce((sum, { value }) => sum + value, 0)) / (of || 1);
  return (
    <svg
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      className="block h-2.5 w-full rounded-full bg-sunken"
    >
      {segments.map(
        (segment, index) =>
          segment.value > 0 && (
            <rect
              key={segment.label}
              x={`${share(segments.slice(0, index)).toFixed(2)}%`}
              width={`${share([segment]).toFixed(2)}%`}
              height="100%"
              className={segment.fill}
            />
          ),
      )}
    </svg>
  );
}

export function Swatch({ fill }: { fill: string }): ReactNode {
  return (
    <svg aria-hidden className="size-2.5 shrink-0 rounded-full">
      <rect width="100%" height="100%" className={fill} />
    </svg>
  );
}
