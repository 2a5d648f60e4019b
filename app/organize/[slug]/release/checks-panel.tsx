import { CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { counted, formatNumber } from "@/lib/platform/format";
import type { NamedProposal, ReleaseReview } from "@/lib/releases/review-release";

const LISTED = 100;

const SESSION_CHECKS: [keyof ReleaseReview["sessions"], finding: string, consequence: string][] = [
  ["unannounced", "whose speakers do not know that they are accepted", "They would learn it from the agenda."],
  ["held", "with held text", "That text stays out until you clear it and release again."],
  ["unsettled", "with a changed text that waits for you", "The text that you last applied is released."],
  ["unconfirmed", "not confirmed by a speaker", "They are released like any other."],
  ["unplaced", "with no time", "They are listed under “Time to be announced”."],
  ["takenDown", "taken down", "They stay hidden until you put them back."],
];

export function ChecksPanel({ slug, review }: { slug: string; review: ReleaseReview }): ReactNode {
  const { clashes, cardsWaiting, sessions } = review;
  const found = SESSION_CHECKS.filter(([check]) => sessions[check].length > 0);
  const named = ({ id, title }: NamedProposal): ReactNode => (
    <Link href={`/organize/${slug}/proposals/${id}`} dir="auto" className="link">
      <MarkedText text={title} />
    </Link>
  );
  const passed = [
    clashes.length === 0 && "No clashes.",
    sessions.unconfirmed.length + sessions.unannounced.length === 0 && "Every session is confirmed.",
    sessions.held.length === 0 && "No text is held.",
    cardsWaiting === 0 && "No card waits for approval.",
  ].filter(Boolean);
  return (
    <Panel title="Before you release">
      <div className="divide-y divide-line text-sm">
        {clashes.length > 0 && (
          <Finding
            title={counted(clashes.length, "clash", "clashes")}
            advice={
              <Link href={`/organize/${slug}/schedule`} className="link">
                Open the schedule
              </Link>
            }
            items={clashes}
            show={({ session, place, problem }) => (
              <>
                {named(session)} <span className="text-muted">{place}</span>
                <p>{problem}</p>
              </>
            )}
          />
        )}
        {found.map(([check, finding, consequence]) => (
          <Finding
            key={check}
            title={`${counted(sessions[check].length, "session")} ${finding}`}
            advice={consequence}
            items={sessions[check]}
            show={named}
          />
        ))}
        {cardsWaiting > 0 && (
          <p className="flex gap-2.5 py-2.5">
            <Warning />
            <span>
              <Link href={`/organize/${slug}/approvals`} className="link font-medium">
                {counted(cardsWaiting, "card")} awaiting approval
              </Link>
              <span className="text-muted"> · Until then, the public gets the speaker&apos;s own abstract.</span>
            </span>
          </p>
        )}
        {passed.length > 0 && (
          <p className="flex gap-2.5 py-2.5 text-muted">
            <CircleCheck aria-hidden size={18} className="shrink-0 text-good" /> {passed.join(" ")}
          </p>
        )}
      </div>
    </Panel>
  );
}

function Warning(): ReactNode {
  return <TriangleAlert aria-hidden size={18} className="shrink-0 text-warn" />;
}

function Finding<Item>({
  title,
  advice,
  items,
  show,
}: {
  title: string;
  advice: ReactNode;
  items: Item[];
  show(item: Item): ReactNode;
}): ReactNode {
  return (
    <details className="group">
      <summary className="flex gap-2.5 py-2.5">
        <Warning />
        <span className="flex-1 font-medium">{title}</span>
        <span aria-hidden className="text-accent group-open:hidden">
          Show
        </span>
        <span aria-hidden className="hidden text-accent group-open:inline">
          Hide
        </span>
      </summary>
      <div className="space-y-2 ps-7 pb-3">
        <p className="pt-1 text-muted">{advice}</p>
        <ul className="space-y-2.5">
          {items.slice(0, LISTED).map((item, index) => (
            <li key={index}>{show(item)}</li>
          ))}
        </ul>
        {items.length > LISTED && <p className="text-muted">And {formatNumber(items.length - LISTED)} more.</p>}
      </div>
    </details>
  );
}
