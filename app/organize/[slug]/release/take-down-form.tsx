import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { findTakeDowns, type TakeDown } from "@/lib/releases/take-down";
import { takeDown } from "./actions";

export function TakeDownForm({ slug, session }: { slug: string; session: TakeDown }): ReactNode {
  const { id, takenDown, cardTakenDown } = session;
  return (
    <Form action={takeDown.bind(null, slug)} values={{ proposalId: id }} className="flex flex-wrap gap-2">
      <SubmitButton
        name="step"
        value={takenDown ? "show_session" : "hide_session"}
        tone={takenDown ? "plain" : "danger"}
      >
        {takenDown ? "Put the session back" : "Take the session down"}
      </SubmitButton>
      <SubmitButton
        name="step"
        value={cardTakenDown ? "show_card" : "hide_card"}
        tone={cardTakenDown ? "plain" : "danger"}
      >
        {cardTakenDown ? "Put the card back" : "Take the card down"}
      </SubmitButton>
    </Form>
  );
}

/** For a proposal's own page, once the event has a release. */
export async function TakeDownPanel({ scope, proposalId }: { scope: Scope; proposalId: string }): Promise<ReactNode> {
  const [session] = scope.event.liveReleaseId ? await findTakeDowns(scope, { id: proposalId }) : [];
  if (!session) return null;
  return (
    <Panel title="Take down" aside={<TakeDownBadges session={session} />}>
      <p className="text-sm text-muted">
        Hides it from every public page and feed at once, without a release, until you put it back.
      </p>
      <TakeDownForm slug={scope.event.slug} session={session} />
    </Panel>
  );
}

export function TakeDownBadges({ session }: { session: TakeDown }): ReactNode {
  return (
    <span className="space-x-1.5">
      {session.takenDown && <Badge tone="bad">Session taken down</Badge>}
      {session.cardTakenDown && <Badge tone="bad">Card taken down</Badge>}
    </span>
  );
}
