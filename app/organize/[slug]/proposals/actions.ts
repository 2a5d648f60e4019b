"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { proposalFields } from "@/app/_lib/proposal-fields";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { counted } from "@/lib/platform/format";
import { decide } from "@/lib/proposals/decide";
import { matchingProposalIds, proposalFilterSchema } from "@/lib/proposals/list-proposals";
import { addProposal } from "@/lib/proposals/submit-proposal";

export async function decideSelection(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text, all }) => {
    const filter = proposalFilterSchema.parse(Object.fromEntries(new URLSearchParams(text("filter"))));
    const ids = text("all") ? await matchingProposalIds(scope, filter, Number(text("all"))) : all("id");
    return `${counted(await decide(scope, ids, text("state")), "proposal")} changed.`;
  });
}

export async function addTypedProposal(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async (posted) => {
    const { proposalId } = await addProposal(scope, posted.text("key"), proposalFields(posted));
    redirect(`/organize/${slug}/proposals/${proposalId}`);
  });
}
