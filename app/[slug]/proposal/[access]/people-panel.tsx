import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { runtime } from "@/lib/platform/runtime";
import { readPeople } from "@/lib/speakers/co-speakers";
import { credit, invite, remove, uninvite } from "./actions";
import type { PanelProps } from "./panel-props";

const ROW = "flex min-h-10 flex-wrap items-center gap-x-3 gap-y-2 text-sm";

export async function PeoplePanel({ scope, access }: PanelProps): Promise<ReactNode> {
  const { slug } = scope.event;
  const { people, invitations } = await readPeople(scope);
  return (
    <Panel title="Who is speaking">
      <div className="space-y-2">
        {people.map(({ id, name, own, creditOnly, removable }) => (
          <Form key={id} action={remove.bind(null, slug, access)} values={{ speakerId: id }} className={ROW}>
            <p className="min-w-0 flex-1">
              <bdi className="font-medium">{name}</bdi> {own && <Badge tone="accent">You</Badge>}
              {creditOnly && <Badge>Not presenting</Badge>}
            </p>
            {removable && (
              <ConfirmButton
                tone="plain"
                question={own ? "Leave this proposal?" : "Remove this person?"}
                consequence={
                  own ? "It stays with the others, and you can no longer open it." : "They are taken off the proposal."
                }
              >
                {own ? "Leave" : "Remove"}
              </ConfirmButton>
            )}
          </Form>
        ))}
        {invitations.map(({ id, email, mailed }) => (
          <Form key={id} action={uninvite.bind(null, slug, access)} values={{ invitationId: id }} className={ROW}>
            <p className="min-w-0 flex-1">
              {email} <Badge tone="warn">{mailed ? "Invited" : "Invited, not mailed"}</Badge>
            </p>
            <SubmitButton tone="plain">Take back</SubmitButton>
          </Form>
        ))}
      </div>
      {invitations.some(({ mailed }) => !mailed) && (
        <p className="text-sm text-muted">
          Ask them to sign in at <code className="inline-block max-w-full">{runtime().settings.url}/sign-in</code> with
          that address, where the invitation is waiting.{" "}
          {!scope.userId && (
            <>
              We mail it for you once you{" "}
              <Link href="/account" className="link">
                sign in
              </Link>{" "}
              and claim this proposal.
            </>
          )}
        </p>
      )}
      <div>
        <Disclosure label="Invite a co-speaker">
          <Form action={invite.bind(null, slug, access)} reset className="space-y-3 pb-4">
            <Field name="invite" label="Their mail address" type="email" required autoComplete="off" />
            <SubmitButton tone="plain">Invite</SubmitButton>
          </Form>
        </Disclosure>
        <Disclosure label="Name an author who will not present">
          <Form action={credit.bind(null, slug, access)} reset className="space-y-3">
            <Field
              name="author"
              label="Author"
              required
              autoComplete="off"
              hint="Listed after the speakers. They need no account, and the schedule ignores them."
            />
            <SubmitButton tone="plain">Add the author</SubmitButton>
          </Form>
        </Disclosure>
      </div>
    </Panel>
  );
}
