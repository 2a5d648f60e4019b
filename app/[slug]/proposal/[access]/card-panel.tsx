import type { ReactNode } from "react";
import { SessionCard } from "@/components/agenda/session-card";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { CORRECTION_LIMIT, readOwnCard } from "@/lib/speakers/own-card";
import { correctCard } from "./actions";
import type { PanelProps } from "./panel-props";

export async function CardPanel({ scope, access, proposal }: PanelProps): Promise<ReactNode> {
  const approved = await readOwnCard(scope);
  if (!approved) return null;
  const { card, correction } = approved;
  return (
    <Panel title="Your card for the agenda">
      <SessionCard card={card} language={proposal.current.language} />
      <Disclosure label={correction ? "You have asked for a correction" : "Ask for a correction"} open={!!correction}>
        <Form action={correctCard.bind(null, scope.event.slug, access)} className="space-y-3">
          <Field
            name="correction"
            label="What should change?"
            required
            rows={3}
            limit={CORRECTION_LIMIT}
            defaultValue={correction}
            hint="The organizers read this and can reword the card."
          />
          <SubmitButton tone="plain">Send the request</SubmitButton>
        </Form>
      </Disclosure>
    </Panel>
  );
}
