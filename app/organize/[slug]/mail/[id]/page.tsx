import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { MailTaskHeader } from "@/components/mail/mail-header";
import { WordingFields } from "@/components/mail/wording-fields";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { SubmitButton } from "@/components/ui/submit-button";
import { findDraft } from "@/lib/mail/list-mail";
import { optionalFilter } from "@/lib/platform/query-text";
import { rewordDraft } from "../actions";

export const metadata = { title: "Edit a mail" };

export default async function DraftPage({ params }: PageProps<"/organize/[slug]/mail/[id]">): Promise<ReactNode> {
  const { slug, id } = await params;
  const draft = await findDraft(await requireOrganizer(slug), optionalFilter.parse(id) ?? "");
  return (
    <>
      <MailTaskHeader slug={slug} title="Edit a mail">
        {draft && `To ${draft.recipient}. It is sent as you write it here, and no longer follows its template.`}
      </MailTaskHeader>
      {!draft && <EmptyState title="This mail is no longer in the outbox." />}
      <Form action={rewordDraft.bind(null, slug, id)} onlyAfterFailure={!draft} className="panel max-w-3xl space-y-5">
        <WordingFields subject={draft?.subject ?? ""} body={draft?.body?.trimEnd() ?? ""} />
        <SubmitButton>Save the mail</SubmitButton>
      </Form>
    </>
  );
}
