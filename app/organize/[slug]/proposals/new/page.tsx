import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { ProposalFields } from "@/components/proposals/proposal-fields";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { readChoices } from "@/lib/events/read-event";
import { randomToken } from "@/lib/platform/hash";
import { addTypedProposal } from "../actions";

export const metadata = { title: "Add a proposal" };

export default async function NewProposalPage({
  params,
}: PageProps<"/organize/[slug]/proposals/new">): Promise<ReactNode> {
  const { event } = await requireOrganizer((await params).slug);
  return (
    <>
      <PageHeader title="Add a proposal">For an invited talk, or a session of your own. No mail is sent.</PageHeader>
      <Form
        action={addTypedProposal.bind(null, event.slug)}
        values={{ key: randomToken() }}
        className="max-w-3xl space-y-5"
      >
        <ProposalFields by="organizer" choices={await readChoices(event.id)} />
        <SubmitButton>Add the proposal</SubmitButton>
      </Form>
    </>
  );
}
