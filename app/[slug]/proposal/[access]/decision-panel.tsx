import type { ReactNode } from "react";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { formatDates } from "@/lib/platform/format";
import { proposalPath } from "@/lib/proposals/private-links";
import { confirmOwn, withdrawOwn } from "./actions";
import type { PanelProps } from "./panel-props";

const NEWS = {
  waitlisted: "Your talk is on the waiting list. The organizers will write if a place comes free.",
  rejected: "The organizers could not find a place for this talk. Thank you for proposing it.",
};

export function DecisionPanel({ scope: { event }, access, proposal: { state, confirmed } }: PanelProps): ReactNode {
  if (state === "waitlisted" || state === "rejected") return <Notice tone="plain">{NEWS[state]}</Notice>;
  if (state !== "accepted") return null;
  return (
    <Panel title={confirmed ? "You have confirmed your talk" : "Your talk is accepted. Can you come?"}>
      <p className="text-sm text-muted">
        <bdi>{event.name}</bdi> is on {formatDates(event)}.{" "}
        {confirmed
          ? "If some hours do not suit you, say so before the schedule is made."
          : "Your reply counts for everyone on the talk."}
      </p>
      <div className="flex flex-wrap gap-2">
        {!confirmed && (
          <Form action={confirmOwn.bind(null, event.slug, access)} className="contents">
            <SubmitButton>Confirm</SubmitButton>
          </Form>
        )}
        <Form action={withdrawOwn.bind(null, event.slug, access)} className="contents">
          <ConfirmButton
            tone="danger"
            question="Decline to give this talk?"
            consequence="It is withdrawn for all its speakers, and its place may go to another. This cannot be undone."
          >
            Decline
          </ConfirmButton>
        </Form>
        <Link href={`${proposalPath(event.slug, access)}/availability`} className="button">
          Say when you can speak
        </Link>
      </div>
    </Panel>
  );
}
