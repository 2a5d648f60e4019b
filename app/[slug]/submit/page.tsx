import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { ProposalFields } from "@/components/proposals/proposal-fields";
import { Main } from "@/components/shell/frame";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { isCallOpen } from "@/lib/events/event-details";
import { readChoices } from "@/lib/events/read-event";
import { formatInstant } from "@/lib/platform/format";
import { randomToken } from "@/lib/platform/hash";
import { runtime } from "@/lib/platform/runtime";
import { submit } from "./actions";

export const metadata = { title: "Propose a talk" };

export default async function SubmitPage({ params }: PageProps<"/[slug]/submit">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  const open = isCallOpen(event);
  const drafter = runtime().settings.model
    ? "An AI model reads your title and abstract to draft"
    : "Sentences from your abstract make";
  return (
    <Main>
      <PageHeader title="Propose a talk">
        {open &&
          event.deadline &&
          `Open until ${formatInstant(event.deadline, event.timeZone)} (${event.timeZone}). You need no account.`}
      </PageHeader>
      {!open && <Notice tone="warn">The call for proposals is closed.</Notice>}
      {/* The form stays when the call is closed, to hand back the text of someone who sent it a minute late. */}
      <Form action={submit.bind(null, event.slug)} values={{ key: randomToken() }} onlyAfterFailure={!open}>
        <ProposalFields by="speaker" choices={await readChoices(event.id)} />
        <p className="text-sm text-muted">
          {drafter} a short card for the agenda. An organizer approves it before anyone else sees it.
        </p>
        <SubmitButton>Submit proposal</SubmitButton>
      </Form>
    </Main>
  );
}
