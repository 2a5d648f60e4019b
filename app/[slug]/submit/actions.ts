"use server";

import { redirect } from "next/navigation";
import { after } from "next/server";
import { draftOwner, savingDraftOwner } from "@/app/_lib/draft-owner";
import { handleForm } from "@/app/_lib/handle-form";
import { proposalFields } from "@/app/_lib/proposal-fields";
import { clientAddress, currentUser, requireEvent } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { withQuery } from "@/components/ui/link";
import { runtime } from "@/lib/platform/runtime";
import { proposalPath } from "@/lib/proposals/private-links";
import { submitProposal } from "@/lib/proposals/submit-proposal";
import { discardDraft, saveDraft } from "@/lib/speakers/drafts";

/** The form's three buttons: submit, save a draft, and discard it. */
export async function submit(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const event = await requireEvent(slug);
  return handleForm(form, async (posted) => {
    const [intent, late, client] = [posted.text("intent"), posted.text("late"), await clientAddress()];
    if (intent === "save") {
      const owner = await savingDraftOwner();
      await saveDraft(event.id, owner, posted.values, client);
      return `Draft saved ${owner.user ? "to your account" : "for this browser"}. It is not submitted yet.`;
    }
    if (intent === "discard") {
      await discardDraft(event.id, await draftOwner());
      redirect(withQuery(`/${slug}/submit`, { late, fresh: Date.now() }));
    }
    const input = proposalFields(posted);
    const { token } = await submitProposal(slug, {
      key: posted.text("key"),
      client,
      input,
      late,
      user: await currentUser(),
    });
    after(() => runtime().wakeWorker());
    await discardDraft(event.id, await draftOwner());
    redirect(`${proposalPath(slug, token)}?done=received`);
  });
}
