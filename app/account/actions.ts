"use server";

import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { draftOwner } from "@/app/_lib/draft-owner";
import { handleForm } from "@/app/_lib/handle-form";
import { requireUser, setCookies } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { signOut } from "@/lib/auth/sign-in";
import { counted } from "@/lib/platform/format";
import { claimProposal, disownProposal } from "@/lib/proposals/claim";
import { proposalPath } from "@/lib/proposals/private-links";
import { acceptInvitation, declineInvitation } from "@/lib/speakers/answer-invitation";
import { discardDraft } from "@/lib/speakers/drafts";
import { eraseAccount, requireSure } from "@/lib/speakers/erasure/erase";
import { applyProfile, saveProfile } from "@/lib/speakers/profile";

export async function answerClaim(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireUser();
  return handleForm(form, ({ text }) =>
    (text("answer") === "claim" ? claimProposal : disownProposal)(user, text("proposalId")),
  );
}

export async function answerInvitation(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireUser();
  return handleForm(form, async ({ values, text }) => {
    if (text("answer") === "decline") {
      await declineInvitation(user, text("invitationId"));
      redirect("/account");
    }
    const { event, proposalId } = await acceptInvitation(user, text("invitationId"), values);
    redirect(proposalPath(event.slug, proposalId));
  });
}

export async function saveOwnProfile(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireUser();
  return handleForm(form, async ({ values }) => {
    await saveProfile(user, values);
    if (!values.apply) return "Saved.";
    return `Saved, and ${counted(await applyProfile(user), "proposal")} changed. An agenda shows it from its next release.`;
  });
}

export async function eraseMe(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireUser();
  return handleForm(form, async ({ values }) => {
    requireSure(values);
    await discardDraft(undefined, await draftOwner());
    await eraseAccount(user);
    redirect("/account/erased");
  });
}

export async function leave(): Promise<FormState> {
  await setCookies(await signOut((await cookies()).toString()));
  redirect("/sign-in");
}
