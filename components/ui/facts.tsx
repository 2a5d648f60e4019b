import type { ReactNode } from "react";

/** Labelled values in a row that wraps. Those with no value are left out. */
export function Facts({ items }: { items: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-3 text-sm">
      {Object.entries(items)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
