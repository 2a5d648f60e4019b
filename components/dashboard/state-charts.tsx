import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { capitalised } from "@/components/ui/options";
import type { TrackCounts } from "@/lib/dashboard/breakdowns";
import type { ProposalState } from "@/lib/platform/database/types";
import { formatNumber } from "@/lib/platform/format";
import { STATES } from "@/lib/proposals/list-proposals";
import { NumbersTable } from "./numbers-table";
import { type Segment, StackedBar, Swatch } from "./stacked-bar";

type ByState = TrackCounts["byState"];

const FILLS: Record<ProposalState, string> = {
  submitted: "fill-edge",
  accepted: "fill-good",
  waitlisted: "fill-warn/55",
  rejected: "fill-bad",
  withdrawn: "fill-edge/35",
};

const TRACKS_DRAWN = 8;

function segmentsOf(byState: ByState): Segment[] {
  return STATES.map((state) => ({ label: state, value: byState[state] ?? 0, fill: FILLS[state] }));
}

/** The count in each state, which is also the key to the colours of the track chart. */
export function StateChart({ byState, path }: { byState: ByState; path: string }): ReactNode {
  const segments = segmentsOf(byState);
  return (
    <section aria-label="Proposals by state" className="panel space-y-4">
      <div className="grid grid-cols-3 gap-x-3 gap-y-4 sm:grid-cols-5">
        {segments.map(({ label, value, fill }) => (
          <Link key={label} href={`${path}?state=${label}`} className="group">
            <span className="block text-2xl font-semibold tabular-nums">{formatNumber(value)}</span>
            <span className="flex items-center gap-1.5 text-sm text-muted group-hover:underline">
              <Swatch fill={fill} /> {capitalised(label)}
            </span>
          </Link>
        ))}
      </div>
      <StackedBar segments={segments} of={segments.reduce((sum, { value }) => sum + value, 0)} />
    </section>
  );
}

export function TrackChart({ tracks }: { tracks: TrackCounts[] }): ReactNode {
  return (
    <>
      <ul className="space-y-2.5 text-sm">
        {tracks.slice(0, TRACKS_DRAWN).map(({ id, name, total, byState }) => {
          const segments = segmentsOf(byState);
          const words = segments.flatMap(({ label, value }) => (value > 0 ? `${value} ${label}` : []));
          return (
            <li key={id} className="space-y-1">
              <p className="flex justify-between gap-3">
                <span dir="auto" className="truncate">
                  {name}
                </span>
                <span className="font-medium tabular-nums">{formatNumber(total)}</span>
              </p>
              <StackedBar segments={segments} of={tracks[0]!.total} label={words.join(", ")} />
            </li>
          );
        })}
      </ul>
      {tracks.length > TRACKS_DRAWN && (
        <p className="text-xs text-muted">{`The ${TRACKS_DRAWN} fullest of ${tracks.length}. The table has them all.`}</p>
      )}
      <NumbersTable
        label="Proposals by track and state"
        columns={["Track", ...STATES.map(capitalised)]}
        rows={tracks.map(({ name, byState }) => ({ name, values: segmentsOf(byState).map(({ value }) => value) }))}
      />
    </>
  );
}
