import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { policyOf } from "@/lib/events/read-event";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { saveRules } from "./actions";

export function RulesPanel({ scope: { event } }: { scope: Scope }): ReactNode {
  const stored = policyOf(event);
  const policy = stored ?? DEFAULT_POLICY;
  return (
    <Panel title="Card rules">
      <p className="max-w-3xl text-sm text-muted">
        Whatever you set here, a card never holds a link, an address, a phone number or markup, and a drafted card must
        rest on the abstract.
      </p>
      {!stored && (
        <Notice tone="bad">
          The stored rules cannot be read, so no card is drafted or approved. Check these and save them.
        </Notice>
      )}
      <Form action={saveRules.bind(null, event.slug)} className="space-y-4">
        <div className="grid gap-4 sm:grid-cols-3">
          <Field
            name="summaryLength"
            label="Characters in a summary"
            type="number"
            min={80}
            max={280}
            required
            defaultValue={policy.summaryLength}
          />
          <Field
            name="takeawayLength"
            label="Characters in a takeaway"
            type="number"
            min={60}
            max={200}
            required
            defaultValue={policy.takeawayLength}
          />
          <Field
            name="maxTakeaways"
            label="Takeaways on a card"
            type="number"
            min={0}
            max={3}
            required
            defaultValue={policy.maxTakeaways}
          />
        </div>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field
            name="topics"
            label="Topics"
            rows={8}
            defaultValue={policy.topics.join("\n")}
            hint="One a line. A card can name no others."
          />
          <Field
            name="blockedTerms"
            label="Blocked terms"
            rows={8}
            defaultValue={policy.blockedTerms.join("\n")}
            hint="One a line. A card with one of them is refused."
          />
        </div>
        <SubmitButton tone="plain">Save the rules</SubmitButton>
      </Form>
    </Panel>
  );
}
