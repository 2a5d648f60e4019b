import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Badge } from "@/components/ui/badge";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { capitalised, optionsOf } from "@/components/ui/options";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { listTeam, ROLES } from "@/lib/auth/team";
import { invite, remove } from "./actions";
import { TokensPanel } from "./tokens-panel";

export const metadata = { title: "Team" };

export default async function TeamPage({ params }: PageProps<"/organize/[slug]/team">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  return (
    <>
      <PageHeader title="Team">
        Organizers can do everything. Reviewers read and score proposals. Testers try attacks on a copy, and see no
        proposal.
      </PageHeader>
      <Panel title="People">
        {(await listTeam(scope)).map(({ userId, name, email, role, hasSignedIn }) => (
          <Form
            key={userId + role}
            action={remove.bind(null, slug)}
            values={{ userId, role }}
            className="flex min-h-10 flex-wrap items-center gap-3 text-sm"
          >
            <p className="min-w-0 flex-1 basis-48">
              <bdi className="font-medium">{name}</bdi> {email}
            </p>
            {!hasSignedIn && <Badge tone="warn">Invited</Badge>}
            <Badge>{capitalised(role)}</Badge>
            {userId !== scope.userId && (
              <ConfirmButton
                tone="danger"
                question={`Remove ${email}?`}
                consequence="They lose this role at once, and so do their API tokens."
              >
                Remove
              </ConfirmButton>
            )}
          </Form>
        ))}
        <Form
          action={invite.bind(null, slug)}
          className="flex flex-wrap items-end gap-3 border-t border-line pt-4"
          reset
        >
          <Field name="email" label="Email" type="email" required className="flex-1 basis-56" />
          <Field name="role" label="Role" options={optionsOf(ROLES)} defaultValue="reviewer" />
          <SubmitButton>Invite</SubmitButton>
        </Form>
      </Panel>
      <TokensPanel scope={scope} />
    </>
  );
}
