import type { ReactNode } from "react";
import { Checkboxes } from "@/components/ui/checkboxes";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { ABILITIES, abilitiesOf, listTokens } from "@/lib/auth/api-tokens";
import type { Scope } from "@/lib/auth/scope";
import { formatInstant } from "@/lib/platform/format";
import { endToken, makeToken } from "./actions";

export async function TokensPanel({ scope }: { scope: Scope<"organizer" | "tester"> }): Promise<ReactNode> {
  const { slug, timeZone } = scope.event;
  const options = abilitiesOf(scope.role).map((value) => ({ value, label: ABILITIES[value].label }));
  return (
    <Panel title="API tokens">
      <p className="text-sm text-muted">
        A token works for this event only. No token can approve, release, or change a mandate or the card rules.
      </p>
      {(await listTokens(scope)).map(({ id, name, abilities, createdAt }) => (
        <Form
          key={id}
          action={endToken.bind(null, slug)}
          values={{ id }}
          className="flex flex-wrap items-center gap-3 rounded-lg bg-sunken p-3 text-sm"
        >
          <p className="min-w-0 flex-1 basis-48">
            <bdi className="font-medium">{name}</bdi> · {abilities.join(", ")} · made{" "}
            {formatInstant(createdAt, timeZone, "date")}
          </p>
          <SubmitButton tone="danger">Revoke</SubmitButton>
        </Form>
      ))}
      <Form action={makeToken.bind(null, slug)} className="space-y-3" reset>
        <Field name="name" label="Token name" required placeholder="What will use it" className="max-w-sm" />
        <Checkboxes
          name="abilities"
          label="It may"
          options={options}
          defaultValue={options.slice(0, 1).map(({ value }) => value)}
        />
        <SubmitButton tone="plain">Make a token</SubmitButton>
      </Form>
    </Panel>
  );
}
