import type { ReactNode } from "react";
import { formatNumber } from "@/lib/platform/format";
import { type Segment, StackedBar, Swatch } from "./stacked-bar";

/** How a whole divides: a bar, and the same numbers as a list. */
export function Shares({ segments }: { segments: Segment[] }): ReactNode {
  return (
    <>
      <StackedBar segments={segments} of={segments.reduce((sum, { value }) => sum + value, 0)} />
      <ul className="space-y-1.5 text-sm">
        {segments.map(({ label, value, fill }) => (
          <li key={label} className="flex items-center gap-2">
            <Swatch fill={fill} />
            <span className="flex-1">{label}</span>{" "}
            <span className="font-medium tabular-nums">{formatNumber(value)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
