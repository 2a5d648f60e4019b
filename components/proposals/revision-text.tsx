import type { ReactNode } from "react";
import type { Field, Signal } from "@/lib/gate/screening";
import type { ProposalContent } from "@/lib/proposals/content";
import { MarkedText } from "./marked-text";

interface Props {
  content: ProposalContent;
  signals?: readonly Signal[];
  withTitle?: boolean;
  /** Ids of the speakers who have proved their address. Leave it out to show no addresses. */
  verified?: readonly string[];
}

/** One revision exactly as it was sent. */
export function RevisionText({ content, signals = [], withTitle, verified }: Props): ReactNode {
  const marked = (field: Field, text: string): ReactNode => (
    <MarkedText text={text} marks={signals.filter((signal) => signal.field === field)} />
  );
  return (
    <div className="space-y-4">
      {withTitle && <h3 dir="auto">{marked("title", content.title)}</h3>}
      <p dir="auto" lang={content.language || undefined} className="leading-relaxed whitespace-pre-wrap">
        {content.abstract ? marked("abstract", content.abstract) : <span className="text-muted">No abstract.</span>}
      </p>
      {content.speakers.map((speaker, index) => (
        <div key={index} className="border-t border-line pt-4 text-sm">
          <p>
            <bdi className="font-medium">{marked(`speakers.${index}.name`, speaker.name)}</bdi>
            {verified && speaker.email && (
              <span className="text-muted">
                {" "}
                · {speaker.email} ({verified.includes(speaker.id) ? "verified" : "not verified"})
              </span>
            )}
          </p>
          <p dir="auto" className="whitespace-pre-wrap text-muted">
            {marked(`speakers.${index}.biography`, speaker.biography)}
          </p>
        </div>
      ))}
      {content.notes && (
        <div className="border-t border-line pt-4 text-sm">
          <p className="font-medium">Notes for the organizers</p>
          <p dir="auto" className="whitespace-pre-wrap text-muted">
            <MarkedText text={content.notes} />
          </p>
        </div>
      )}
    </div>
  );
}
