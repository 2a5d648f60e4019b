import { type ReactNode, useEffect, useRef } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { counted, formatNumber } from "@/lib/platform/format";
import type { Figures, Preview } from "@/lib/schedule/preview";
import { describePlace, type Names, titleOf } from "@/lib/schedule/words";

const FIGURES: [keyof Figures, string][] = [
  ["placed", "Placed"],
  ["unplaced", "In the tray"],
  ["clashes", "Clashes"],
  ["tidyTracks", "Tracks in one room"],
  ["trackOverlaps", "Overlaps in a track"],
  ["overfull", "Rooms too small"],
];
const MOST_LISTED = 50;

interface PreviewPanelProps {
  preview: Preview;
  names: Names;
  onAccept(): void;
  onDiscard(): void;
}

export function summaryOf({ changes, moved }: Preview): string {
  const fromTray = changes.length - moved;
  const parts = [
    fromTray && `${counted(fromTray, "talk")} placed from the tray`,
    moved && `${counted(moved, "talk")} moved`,
  ];
  return `${parts.filter(Boolean).join(", ") || "nothing to change"}.`;
}

export function PreviewPanel({ preview, names, onAccept, onDiscard }: PreviewPanelProps): ReactNode {
  const { changes, before, after, ending } = preview;
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.focus(), []);
  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label="Preview"
      className="space-y-3 rounded-xl border border-accent bg-surface p-4 outline-none"
    >
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="me-auto text-base">Preview: {summaryOf(preview)}</h2>
        {changes.length > 0 && (
          <button className="button button-primary" onClick={onAccept}>
            Accept
          </button>
        )}
        <button className="button" onClick={onDiscard}>
          {changes.length > 0 ? "Discard" : "Close"}
        </button>
      </div>
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        {FIGURES.map(([figure, label]) => (
          <div key={figure}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-semibold tabular-nums">
              {formatNumber(after[figure])}
              {figure === "tidyTracks" && ` of ${after.tracks}`}
              {before[figure] !== after[figure] && (
                <span className="text-xs font-normal text-muted"> was {formatNumber(before[figure])}</span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-warn empty:hidden">
        {after.unplaced > 0 && "The tray says why each talk is left out. "}
        {after.clashes > 0 && "The clashes left are among slots that the solver may not move. "}
        {ending === "out-of-time" && "Time ran out: more seconds may give a better schedule."}
      </p>
      {changes.length > 0 && changes.length <= MOST_LISTED && (
        <Disclosure label="What would change" open={changes.length <= 3}>
          <ul className="space-y-1 text-sm">
            {changes.map(({ id, before, after }) => (
              <li key={id}>
                <bdi className="font-medium">{titleOf(after!, names)}</bdi>: {describePlace(after!, names)}{" "}
                <span className="text-muted">(was {describePlace(before!, names)})</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </section>
  );
}
