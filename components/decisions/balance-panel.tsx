import clsx from "clsx";
import type { ReactNode } from "react";
import { StackedBar } from "@/components/dashboard/stacked-bar";
import { Link, withQuery } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { type Balance, DIMENSIONS, type Measure, MEASURES, type Part } from "@/lib/decisions/balance";
import type { BoardFilter } from "@/lib/decisions/board";
import { counted, formatNumber } from "@/lib/platform/format";
import { partName } from "./part-name";

const PARTS_SHOWN = 4;
const NOUNS: Record<Measure, string> = { talks: "talk", minutes: "minute" };

function excess({ accepted, target }: Part, measure: Measure): number {
  return Math.max(0, accepted[measure] - (target[measure] ?? Infinity));
}

function Progress({ part }: { part: Part }): ReactNode {
  const { accepted, target } = part;
  const aimed = MEASURES.filter((measure) => target[measure] !== null);
  const fullest = Math.max(0, ...aimed.map((measure) => accepted[measure] / (target[measure] || 0.5)));
  const over = MEASURES.some((measure) => excess(part, measure) > 0);
  const words = MEASURES.map((measure) => {
    const [count, aim, noun] = [accepted[measure], target[measure], NOUNS[measure]];
    if (aim === null) return counted(count, noun);
    const beyond = excess(part, measure);
    return `${formatNumber(count)} of ${counted(aim, noun)}${beyond > 0 ? ` (${formatNumber(beyond)} over)` : ""}`;
  });
  return (
    <>
      <p className={clsx("tabular-nums", over ? "font-medium text-bad" : "text-muted")}>{words.join(" · ")}</p>
      {aimed.length > 0 && (
        <StackedBar of={1} segments={[{ label: "", value: fullest, fill: over ? "fill-bad" : "fill-accent" }]} />
      )}
    </>
  );
}

/** Accepted talks against the targets. Of many parts it shows the one being worked on, then those that need a look. */
export function BalancePanel({
  balance,
  filter,
  path,
}: {
  balance: Balance;
  filter: BoardFilter;
  path: string;
}): ReactNode {
  const targets = `${path}/targets`;
  return (
    <Panel
      title="Accepted so far"
      aside={
        <Link href={targets} className="link text-sm">
          Set targets
        </Link>
      }
    >
      <div className="space-y-1">
        <Progress part={balance.all} />
      </div>
      <div className="grid gap-x-8 gap-y-4 text-sm sm:grid-cols-3">
        {DIMENSIONS.map((dimension) => {
          const weight = (part: Part): number =>
            4 * Number(part.id === filter[dimension]) +
            2 * Number(MEASURES.some((measure) => excess(part, measure) > 0)) +
            Number(MEASURES.some((measure) => part.target[measure] !== null));
          const parts = balance[dimension].toSorted((a, b) => weight(b) - weight(a) || b.proposed - a.proposed);
          return (
            <div key={dimension} className="min-w-0 space-y-2">
              <h3 className="border-b border-line pb-1 text-xs font-medium text-muted">By {dimension}</h3>
              <ul className="space-y-2">
                {parts.slice(0, PARTS_SHOWN).map((part) => (
                  <li key={part.key} className="space-y-0.5">
                    {part.id ? (
                      <Link
                        href={withQuery(path, { [dimension]: part.id })}
                        dir="auto"
                        className="block truncate font-medium hover:underline"
                      >
                        {partName(dimension, part)}
                      </Link>
                    ) : (
                      <p className="font-medium">{part.name}</p>
                    )}
                    <Progress part={part} />
                  </li>
                ))}
              </ul>
              {parts.length > PARTS_SHOWN && (
                <Link href={`${targets}#${dimension}`} className="link inline-block py-0.5">
                  All {counted(parts.length, dimension)}
                </Link>
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
