"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { clearAnswer } from "@/lib/call/clear-answer";
import { erasePerson, requireSure } from "@/lib/speakers/erasure/erase";
import { closeCorrection } from "@/lib/speakers/own-card";

export async function eraseSpeaker(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values, text }) => {
    requireSure(values);
    await erasePerson(scope, text("speakerId"));
    redirect(`/organize/${slug}/speakers?done=erased`);
  });
}

export async function clearHeldAnswer(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => clearAnswer(scope, text("answerId")));
}

export async function endCorrection(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => closeCorrection(scope, text("proposalId"), text("text")));
}
