import type { ReactNode } from "react";
import { requireSpeaker } from "@/app/_lib/session";
import { ProposalFields } from "@/components/proposals/proposal-fields";
import { Main } from "@/components/shell/frame";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { readCallForm } from "@/lib/call/call-rules";
import { readChoices } from "@/lib/events/read-event";
import { proposalPath } from "@/lib/proposals/private-links";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { saveOwnEdit } from "../actions";

export const metadata = { title: "Edit your proposal", robots: "noindex" };

export default async function EditOwnProposalPage({
  params,
}: PageProps<"/[slug]/proposal/[access]/edit">): Promise<ReactNode> {
  const { slug, access } = await params;
  const scope = await requireSpeaker(slug, access);
  const { current, editable, own, ownNotes } = await readOwnProposal(scope);
  return (
    <Main>
      <PageHeader title="Edit your proposal">
        If the talk is already on the agenda, your changes show once the organizers release them.
      </PageHeader>
      {!editable && <Notice tone="warn">This proposal can no longer be changed.</Notice>}
      <Form action={saveOwnEdit.bind(null, slug, access)} values={{ baseId: current.id }} onlyAfterFailure={!editable}>
        <ProposalFields
          by="speaker"
          content={current}
          own={own}
          withoutNotes={!ownNotes}
          call={await readCallForm(scope.event)}
          choices={await readChoices(scope.event.id)}
        />
        <div className="flex flex-wrap gap-2">
          <SubmitButton>Save changes</SubmitButton>
          <Link href={proposalPath(slug, access)} className="button">
            Cancel
          </Link>
        </div>
      </Form>
    </Main>
  );
}
