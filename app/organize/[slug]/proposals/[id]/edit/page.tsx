import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { ProposalFields } from "@/components/proposals/proposal-fields";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { readChoices } from "@/lib/events/read-event";
import { readProposal } from "@/lib/proposals/read-proposal";
import { saveEdit } from "../actions";

export const metadata = { title: "Edit a proposal" };

export default async function EditProposalPage({
  params,
}: PageProps<"/organize/[slug]/proposals/[id]/edit">): Promise<ReactNode> {
  const { slug, id } = await params;
  const scope = await requireOrganizer(slug);
  const { current, number } = (await readProposal(scope, id)) ?? notFound();
  return (
    <>
      <PageHeader title={`Edit proposal ${number}`}>
        An edit gets a new card, and is public from the next release on.
      </PageHeader>
      <Form
        action={saveEdit.bind(null, slug)}
        values={{ proposalId: id, baseId: current.id }}
        className="max-w-3xl space-y-5"
      >
        <ProposalFields by="organizer" content={current} choices={await readChoices(scope.event.id)} />
        <SubmitButton>Save changes</SubmitButton>
      </Form>
    </>
  );
}
