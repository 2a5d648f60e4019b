import type { ReactNode } from "react";
import { RequestDecision, RequestFacts } from "@/components/approvals/request";
import { CardEditor } from "@/components/cards/card-editor";
import { CardReview } from "@/components/cards/card-review";
import { CardBadge } from "@/components/proposals/badges";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Disclosure } from "@/components/ui/disclosure";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { listApprovals } from "@/lib/approvals/list-approvals";
import type { Scope } from "@/lib/auth/scope";
import { policyOf } from "@/lib/events/read-event";
import type { ProposalView } from "@/lib/proposals/read-proposal";
import { decideRequest } from "../../approvals/actions";
import { runAgent, saveCard } from "./actions";

function standingOf({ card, state }: ProposalView): string {
  if (card?.approved) return "Approved. It is public from the first release after its approval.";
  if (state === "accepted")
    return "Declined or expired, so this card will not be published. Edit it or draft it again.";
  return "Private. You are asked to approve it once the talk is accepted.";
}

export async function CardPanel({
  scope,
  proposal,
  editing,
}: {
  scope: Scope;
  proposal: ProposalView;
  editing: boolean;
}): Promise<ReactNode> {
  const { event } = scope;
  const { card, progress, reason, revisionId, earlierWording } = proposal;
  const [request] = (await listApprovals(scope, { state: "waiting", action: "publish_card", proposalId: proposal.id }))
    .rows;
  const policy = policyOf(event);
  const underWay = progress === "drafting" || progress === "delayed";
  const editor = { action: saveCard.bind(null, event.slug), revisionId };
  return (
    <Panel title="Card" aside={<CardBadge progress={progress} />}>
      {underWay && <AutoRefresh seconds={progress === "drafting" ? 1 : 5} />}
      {reason && (
        <Notice tone="warn">
          {reason} {underWay && "It will be tried again."}
        </Notice>
      )}
      {card && <CardReview card={request?.card ?? card} />}
      {!card && !reason && (
        <p className="text-sm text-muted">
          {underWay ? "The card is being drafted." : "No card is drafted while the text is held."}
        </p>
      )}
      {card && !request && <p className="text-sm text-muted">{standingOf(proposal)}</p>}
      {request && !underWay && (
        <div className="space-y-4 rounded-lg bg-sunken p-4">
          <RequestFacts request={request} event={event} />
          <RequestDecision request={request} action={decideRequest.bind(null, event.slug)} />
        </div>
      )}
      {policy && (
        <div key={card?.id} id="card" className="space-y-2">
          <Disclosure label={card ? "Edit the card" : "Write the card yourself"} open={editing}>
            <CardEditor {...editor} policy={policy} content={card?.content ?? null} />
          </Disclosure>
          {earlierWording && (
            <Disclosure label="Start from your wording for the earlier version">
              <CardEditor {...editor} policy={policy} content={earlierWording} />
            </Disclosure>
          )}
        </div>
      )}
      {proposal.standing.length === 0 && progress !== "drafting" && (
        <Form action={runAgent.bind(null, event.slug)} values={{ revisionId }}>
          <SubmitButton tone="plain">{underWay ? "Try now" : "Draft it again"}</SubmitButton>
        </Form>
      )}
    </Panel>
  );
}
