"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { proposalFields } from "@/app/_lib/proposal-fields";
import { requireSpeaker } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { withdraw } from "@/lib/proposals/decide";
import { editOwnProposal } from "@/lib/proposals/edit-proposal";
import { proposalPath } from "@/lib/proposals/private-links";
import { settleRevision } from "@/lib/proposals/settle-conflict";

export async function saveOwnEdit(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, async (posted) => {
    await editOwnProposal(scope, posted.text("baseId"), proposalFields(posted));
    redirect(`${proposalPath(slug, access)}?done=saved`);
  });
}

export async function settleOwnConflict(
  slug: string,
  access: string,
  _: FormState,
  form: FormData,
): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, async ({ values }) => {
    const token = await settleRevision(scope, values);
    redirect(token ? `${proposalPath(slug, token)}?done=received` : `${proposalPath(slug, access)}?done=saved`);
  });
}

export async function withdrawOwn(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, async () => {
    await withdraw(scope);
    redirect(proposalPath(slug, access));
  });
}
