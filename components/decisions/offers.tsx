import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { BoardRow } from "@/lib/decisions/board";
import type { Offer } from "@/lib/decisions/waitlist";
import { RepeatBadge } from "./board-table";

function likeness(declined: BoardRow, next: BoardRow): string {
  const [format, track] = [next.formatId === declined.formatId, next.trackId === declined.trackId];
  if (format === track) return format ? "same format and track" : "another format and track";
  return format ? "same format, another track" : "same track, another format";
}

/** Goes inside a form. Each button sends `place`: the declined talk's id and, after a space, its replacement's. */
export function Offers({ offers, base }: { offers: Offer<BoardRow>[]; base: string }): ReactNode {
  if (offers.length === 0) return null;
  const title = ({ id, number, title }: BoardRow): ReactNode => (
    <a href={`${base}/proposals/${id}`} className="link">
      #{number} <bdi>{title}</bdi>
    </a>
  );
  return (
    <Panel title="Places that came free">
      <ul className="divide-y divide-line text-sm">
        {offers.map(({ declined, next }) => (
          <li key={declined.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 first:pt-0 last:pb-0">
            <div className="min-w-0 flex-1 basis-72 space-y-1">
              <p className="text-muted">Declined: {title(declined)}</p>
              {next ? (
                <p>
                  Next on the waiting list: {title(next)} ({likeness(declined, next)}
                  {next.scores && `; score ${next.scores.corrected.toFixed(2)}`}){" "}
                  <RepeatBadge numbers={next.alsoAccepted} />
                </p>
              ) : (
                <p>Nothing is left on the waiting list.</p>
              )}
            </div>
            <div className="flex gap-2">
              {next && (
                <SubmitButton name="place" value={`${declined.id} ${next.id}`}>
                  {`Accept #${next.number}`}
                </SubmitButton>
              )}
              <SubmitButton tone="plain" name="place" value={declined.id}>
                Dismiss
              </SubmitButton>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
