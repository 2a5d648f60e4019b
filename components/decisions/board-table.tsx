import type { ReactNode } from "react";
import { StateBadge } from "@/components/proposals/badges";
import { SelectProposal } from "@/components/proposals/select-proposal";
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import type { BoardRow } from "@/lib/decisions/board";
import type { Choices } from "@/lib/events/read-event";
import { counted } from "@/lib/platform/format";

const NUMBERS_SHOWN = 3;

function progressOf({ state, announcedState, confirmed, declined }: BoardRow): string {
  if (state !== announcedState)
    return announcedState === "submitted" ? "Not announced" : `Not announced; was told ${announcedState}`;
  if (state === "accepted") return confirmed ? "Confirmed" : "Not confirmed";
  if (state === "withdrawn") return declined ? "Declined" : "";
  return state === "submitted" ? "" : "Announced";
}

export function RepeatBadge({ numbers }: { numbers: number[] }): ReactNode {
  if (numbers.length === 0) return null;
  const listed = numbers.slice(0, NUMBERS_SHOWN).map((number) => `#${number}`);
  return (
    <Badge tone="warn">{`Also speaks in ${listed.join(", ")}${numbers.length > NUMBERS_SHOWN ? " and more" : ""}`}</Badge>
  );
}

export function BoardTable({ rows, base, tracks, formats }: Choices & { rows: BoardRow[]; base: string }): ReactNode {
  const names = new Map<string | null, string>([...tracks, ...formats].map(({ id, name }) => [id, name]));
  return (
    <Table label="Proposals, best score first">
      <thead>
        <tr>
          <th className="w-10">
            <span className="sr-only">Select</span>
          </th>
          <th>Proposal</th>
          <th className="max-md:hidden">Track and format</th>
          <th>Score</th>
          <th className="max-sm:hidden">Decision</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <td>
              <SelectProposal id={row.id} number={row.number} />
            </td>
            <td className="space-y-0.5 wrap-anywhere">
              <a href={`${base}/proposals/${row.id}`} dir="auto" className="font-medium hover:underline">
                {row.title}
              </a>
              <p className="text-muted">
                #{row.number} <bdi>{row.speakers.join(", ")}</bdi> <RepeatBadge numbers={row.alsoAccepted} />
              </p>
              <p className="text-xs text-muted sm:hidden">
                <StateBadge state={row.state} /> {progressOf(row)}
              </p>
            </td>
            <td className="text-muted max-md:hidden">
              <p dir="auto">{names.get(row.trackId)}</p>
              <p className="text-xs">
                {[names.get(row.formatId), row.minutes > 0 && `${row.minutes} min`].filter(Boolean).join(", ")}
              </p>
            </td>
            <td className="whitespace-nowrap tabular-nums">
              {row.scores ? (
                <>
                  <p className="font-semibold">{row.scores.corrected.toFixed(2)}</p>
                  <p className="text-xs text-muted">raw {row.scores.raw.toFixed(2)}</p>
                  <p className="text-xs text-muted">{counted(row.scores.reviews, "review")}</p>
                </>
              ) : (
                <span className="text-muted">None</span>
              )}
            </td>
            <td className="w-36 space-y-1 max-sm:hidden">
              <StateBadge state={row.state} />
              <p className="text-xs text-muted">{progressOf(row)}</p>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
