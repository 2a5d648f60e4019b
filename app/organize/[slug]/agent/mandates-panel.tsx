import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { capitalised } from "@/components/ui/options";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { listMandates } from "@/lib/approvals/mandates";
import type { Scope } from "@/lib/auth/scope";
import { formatInstant } from "@/lib/platform/format";
import { grant, revoke } from "./actions";

export async function MandatesPanel({ scope }: { scope: Scope }): Promise<ReactNode> {
  const { slug, timeZone } = scope.event;
  return (
    <Panel title="Mandates">
      <p className="max-w-3xl text-sm text-muted">
        A mandate lets the model set level and topics for the committee&apos;s filters without asking, for proposals
        that passed the input gate. Publishing a card and mailing a speaker always wait for you.
      </p>
      {(await listMandates(scope)).map(({ id, state, perDay, usedToday, expiresAt }) => (
        <Form
          key={id}
          action={revoke.bind(null, slug)}
          values={{ id }}
          className="flex flex-wrap items-center gap-3 rounded-lg bg-sunken p-3 text-sm"
        >
          <Badge tone={state === "active" ? "good" : "plain"}>{capitalised(state)}</Badge>
          <p className="flex-1 basis-56">
            Set level and topics until {formatInstant(expiresAt, timeZone)}. Used {usedToday} of {perDay} today.
          </p>
          {state === "active" && <SubmitButton tone="danger">Revoke</SubmitButton>}
        </Form>
      ))}
      <Form action={grant.bind(null, slug)} values={{ actions: "classify" }} className="flex flex-wrap items-end gap-3">
        <Field
          name="perDay"
          label="Proposals a day"
          type="number"
          min={1}
          required
          defaultValue={200}
          className="w-36"
        />
        <Field
          name="days"
          label="For how many days"
          type="number"
          min={1}
          max={365}
          required
          defaultValue={30}
          className="w-36"
        />
        <SubmitButton>Grant a mandate</SubmitButton>
      </Form>
    </Panel>
  );
}
