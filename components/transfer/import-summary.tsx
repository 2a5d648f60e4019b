import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Table } from "@/components/ui/table";
import { counted, formatDates, formatInstant, formatNumber } from "@/lib/platform/format";
import { isError } from "@/lib/transfer/problem";
import type { ImportReport } from "@/lib/transfer/report";

function describeCost({ cost, imported }: ImportReport): string {
  if (!cost) return "No model is set up, so cards are made from the speakers' own sentences, at no cost.";
  const over =
    cost.affordable < cost.calls
      ? ` Today's budget covers ${formatNumber(cost.affordable)} of them; the other cards will be extracts.`
      : "";
  return `Drafting the cards ${imported ? "takes" : "would take"} ${counted(cost.calls, "call")} to ${cost.model}, about ${counted(cost.tokens, "token")}.${over}`;
}

export function ImportSummary({ report }: { report: ImportReport }): ReactNode {
  if (report.problems.some(isError)) return null;
  const figure = (count: number, always = false): ReactNode =>
    (count > 0 || always) && <span className="text-xl font-semibold tabular-nums">{formatNumber(count)}</span>;
  const changed = report.differences.length;
  return (
    <div className="space-y-3">
      <Facts
        items={{
          "In the file": figure(report.entries, true),
          New: figure(report.created, true),
          Duplicates: figure(report.duplicates),
          Changed: figure(changed),
          Conflicts: figure(report.conflicts - changed),
          Held: figure(report.held),
          "With a time": figure(report.scheduled),
          Speakers: figure(report.speakers),
          Rooms: figure(report.rooms),
          Breaks: figure(report.breaks),
        }}
      />
      <p className="text-sm text-muted">
        {report.scheduled > 0 &&
          report.created > 0 &&
          `Sessions with a time arrive as accepted, in the working schedule for ${formatDates(report.calendar)}. `}
        {report.created > 0 && describeCost(report)}
      </p>
    </div>
  );
}

export function SampleTable({ report: { sample, entries, calendar } }: { report: ImportReport }): ReactNode {
  if (sample.length === 0) return null;
  const timed = sample.some(({ start }) => start !== null);
  return (
    <div className="space-y-2">
      <h3>{sample.length < entries ? `The first ${sample.length} entries` : "The entries"}</h3>
      <Table label="Entries as they were read">
        <thead>
          <tr>
            <th>Title and speakers</th>
            <th>{timed ? `Time (${calendar.timeZone}) and room` : "State"}</th>
          </tr>
        </thead>
        <tbody>
          {sample.map(({ title, speakers, room, start, minutes, state }, index) => (
            <tr key={index}>
              <td className="wrap-anywhere">
                <p dir="auto" className="font-medium">
                  {title}
                </p>
                <p dir="auto" className="text-muted">
                  {speakers}
                </p>
              </td>
              <td className="w-2/5">
                <p className="first-letter:uppercase">
                  {start === null ? state : formatInstant(start, calendar.timeZone)}
                </p>
                <p className="wrap-anywhere text-muted">
                  {[minutes !== null && `${minutes} min`, room].filter(Boolean).join(" · ")}
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
