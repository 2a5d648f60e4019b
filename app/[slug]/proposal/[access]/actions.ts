"use server";

import { redirect } from "next/navigation";
import { draftOwner } from "@/app/_lib/draft-owner";
import { handleForm } from "@/app/_lib/handle-form";
import { proposalFields } from "@/app/_lib/proposal-fields";
import { currentUser, requireSpeaker } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { speakerScope } from "@/lib/auth/speaker-scope";
import { editOwnProposal } from "@/lib/proposals/edit-proposal";
import { proposalPath } from "@/lib/proposals/private-links";
import { settleRevision } from "@/lib/proposals/settle-conflict";
import { confirmAcceptance, withdrawOrDecline } from "@/lib/speakers/acceptance";
import { creditAuthor, inviteCoSpeakers, removePerson, revokeInvitation } from "@/lib/speakers/co-speakers";
import { discardDraft } from "@/lib/speakers/drafts";
import { eraseByLink, requireSure } from "@/lib/speakers/erasure/erase";
import { askForCorrection } from "@/lib/speakers/own-card";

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
    await withdrawOrDecline(scope);
    redirect(proposalPath(slug, access));
  });
}

export async function confirmOwn(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, () => confirmAcceptance(scope));
}

export async function invite(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, ({ values }) => inviteCoSpeakers(scope, values));
}

export async function uninvite(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, ({ text }) => revokeInvitation(scope, text("invitationId")));
}

export async function credit(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, ({ values }) => creditAuthor(scope, values));
}

export async function remove(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, async ({ text }) => {
    await removePerson(scope, text("speakerId"));
    if (!(await speakerScope(slug, access, await currentUser()))) redirect(scope.userId ? "/account" : `/${slug}`);
  });
}

export async function correctCard(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, ({ values }) => askForCorrection(scope, values).then(() => "Sent to the organizers."));
}

export async function eraseOwn(slug: string, access: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, async ({ values }) => {
    requireSure(values);
    await eraseByLink(scope);
    await discardDraft(scope.event.id, { ...(await draftOwner()), user: null });
    redirect("/account/erased");
  });
}
