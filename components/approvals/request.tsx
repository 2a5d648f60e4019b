import type { ReactNode } from "react";
import { CardReview } from "@/components/cards/card-review";
import { MarkedText } from "@/components/proposals/marked-text";
import { Facts } from "@/components/ui/facts";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { ACTION_WORDS, payloadLines } from "@/lib/approvals/actions";
import type { ApprovalView } from "@/lib/approvals/list-approvals";
import { counted, formatInstant } from "@/lib/platform/format";

interface Props {
  request: ApprovalView;
  event: { slug: string; timeZone: string };
}

export function RequestHeading({ request: { proposed, proposal }, event }: Props): ReactNode {
  return (
    <div>
      <p className="text-sm text-muted">
        {proposed ? ACTION_WORDS[proposed.action].name : "Unreadable request"} · proposal {proposal.number}
      </p>
      <h2 dir="auto">
        <Link href={`/organize/${event.slug}/proposals/${proposal.id}`} className="hover:underline">
          <MarkedText text={proposal.title} />
        </Link>
      </h2>
    </div>
  );
}

/** Exactly what approving would carry out, beside its source. */
export function RequestPayload({ request: { proposed, card, proposal } }: Pick<Props, "request">): ReactNode {
  if (!proposed) return <Notice tone="bad">This request cannot be read, so it cannot be approved.</Notice>;
  return (
    <>
      {proposal.held && (
        <Notice tone="warn">The input gate holds this proposal. Read the source before you approve.</Notice>
      )}
      {proposed.action === "publish_card" ? (
        <CardReview card={card} withSource />
      ) : (
        <>
          <p className="rounded-lg bg-sunken p-3">{payloadLines(proposed).join(" ")}</p>
          <p dir="auto" className="text-sm text-muted">
            <MarkedText text={card.source.sentences.join(" ")} />
          </p>
        </>
      )}
    </>
  );
}

export function RequestFacts({ request: { proposed, card, waitReason, expiresAt }, event }: Props): ReactNode {
  return (
    <Facts
      items={{
        "Who will see it": proposed && ACTION_WORDS[proposed.action].audience,
        "Why it waits": waitReason,
        "What it cost": card.tokens > 0 ? counted(card.tokens, "model token") : "No model tokens",
        Expires: formatInstant(expiresAt, event.timeZone),
      }}
    />
  );
}

interface DecisionProps extends Pick<Props, "request"> {
  action: FormAction;
  shortcuts?: boolean;
  children?: ReactNode;
}

export function RequestDecision({
  request: { id, fingerprint },
  action,
  shortcuts,
  children,
}: DecisionProps): ReactNode {
  return (
    <Form key={id} action={action} values={{ id, fingerprint }} className="flex flex-wrap gap-2">
      <SubmitButton name="decision" value="approve" shortcut={shortcuts ? "a" : undefined}>
        Approve
      </SubmitButton>
      <SubmitButton name="decision" value="decline" tone="plain" shortcut={shortcuts ? "d" : undefined}>
        Decline
      </SubmitButton>
      {children}
    </Form>
  );
}
