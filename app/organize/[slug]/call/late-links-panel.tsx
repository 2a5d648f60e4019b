import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { listLateLinks } from "@/lib/call/late-links";
import { counted, formatInstant } from "@/lib/platform/format";
import { endLateLink, newLateLink } from "./actions";

export async function LateLinksPanel({ scope }: { scope: Scope }): Promise<ReactNode> {
  const { slug, timeZone } = scope.event;
  return (
    <Panel title="Late-access links">
      <p className="text-sm text-muted">Whoever holds one can submit while the call is closed.</p>
      <Form action={newLateLink.bind(null, slug)} className="flex flex-wrap items-end gap-3">
        <Field name="uses" label="Proposals" type="number" min={1} required defaultValue={1} className="w-28" />
        <Field name="days" label="Days it lasts" type="number" min={1} required defaultValue={7} className="w-28" />
        <SubmitButton tone="plain">Make a link</SubmitButton>
      </Form>
      {(await listLateLinks(scope)).map(({ id, usesLeft, expiresAt, createdAt }) => (
        <Form
          key={id}
          action={endLateLink.bind(null, slug)}
          values={{ linkId: id }}
          className="flex flex-wrap items-center gap-3 border-t border-line pt-4 text-sm"
        >
          <div className="min-w-0 flex-1 basis-48">
            <p className="font-medium">
              {counted(usesLeft, "proposal")} left, until {formatInstant(expiresAt, timeZone)}
            </p>
            <p className="text-muted">Made {formatInstant(createdAt, timeZone)}</p>
          </div>
          <SubmitButton tone="danger">Revoke</SubmitButton>
        </Form>
      ))}
    </Panel>
  );
}
