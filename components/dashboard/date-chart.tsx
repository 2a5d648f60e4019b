import type { ReactNode } from "react";
import { formatInstant, formatNumber } from "@/lib/platform/format";
import { NumbersTable } from "./numbers-table";

interface DateChartProps {
  /** What a bar counts, such as "Proposals a day". */
  label: string;
  dateHeading: string;
  /** Calendar dates, evenly spaced. */
  bars: { date: string; value: number }[];
}

/** Columns over time. The words are HTML around the drawing, so that they keep their size on a phone. */
export function DateChart({ label, dateHeading, bars }: DateChartProps): ReactNode {
  const named = bars.map(({ date, value }) => ({ name: formatInstant(Date.parse(date), "UTC", "date"), value }));
  const most = Math.max(1, ...bars.map(({ value }) => value));
  const [first, last] = [named[0]?.name, named.at(-1)?.name];
  return (
    <>
      <figure className="space-y-1 text-xs text-muted">
        <figcaption className="flex justify-between gap-3">
          <span className="tabular-nums">{formatNumber(most)}</span> {label}
        </figcaption>
        <svg
          role="img"
          aria-label={`${label}, from ${first} to ${last}. The table below has the numbers.`}
          viewBox={`0 0 ${bars.length * 10} 100`}
          preserveAspectRatio="none"
          className="block h-44 w-full border-y border-t-line border-b-edge fill-accent"
        >
          {named.map(({ name, value }, index) => {
            const height = value && Math.max(1, Math.round((100 * value) / most));
            return (
              <rect key={name} x={index * 10 + 1} y={100 - height} width={8} height={height}>
                <title>{`${name}: ${formatNumber(value)}`}</title>
              </rect>
            );
          })}
        </svg>
        <p className="flex justify-between gap-3">
          <span>{first}</span> <span>{last}</span>
        </p>
      </figure>
      <NumbersTable
        label={label}
        columns={[dateHeading, label]}
        rows={named.map(({ name, value }) => ({ name, values: [value] }))}
      />
    </>
  );
}
