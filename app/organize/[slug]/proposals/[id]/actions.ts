"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { proposalFields } from "@/app/_lib/proposal-fields";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { writeCard } from "@/lib/cards/write-card";
import { classify } from "@/lib/proposals/classification";
import { clearSignal, requestRun } from "@/lib/proposals/clear-hold";
import { decide } from "@/lib/proposals/decide";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { reissueLink, revokeLinks } from "@/lib/proposals/private-links";
import { acknowledgeConflict, settleRevision } from "@/lib/proposals/settle-conflict";

export async function decideProposal(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text }) => void (await decide(scope, [text("proposalId")], text("state"))));
}

export async function clearHeldSignal(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => clearSignal(scope, text("revisionId"), text("signal")));
}

export async function runAgent(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => requestRun(scope, text("revisionId"), text("despiteSignals") === "yes"));
}

export async function saveCard(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values, text, all }) => {
    const takeaways = [0, 1, 2].map((index) => text(`takeaway${index}`));
    return writeCard(scope, text("revisionId"), { ...values, takeaways, topics: all("topics") });
  });
}

export async function settleWaiting(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => void (await settleRevision(scope, values)));
}

export async function keepBoth(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => acknowledgeConflict(scope, text("proposalId")));
}

export async function fileProposal(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values, text, all }) => {
    await classify(scope, text("proposalId"), { ...values, topics: all("topics") });
    return "Saved.";
  });
}

export async function changeLink(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text }) => {
    if (text("change") === "reissue") {
      return {
        notice: "This link replaces the earlier ones, and is in the speakers' mail.",
        secret: await reissueLink(scope, text("proposalId")),
      };
    }
    await revokeLinks(scope, text("proposalId"));
    return "No private link opens this proposal now.";
  });
}

export async function saveEdit(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async (posted) => {
    await editProposal(scope, posted.text("proposalId"), posted.text("baseId"), proposalFields(posted));
    redirect(`/organize/${slug}/proposals/${posted.text("proposalId")}`);
  });
}
