"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { updateCallRules } from "@/lib/call/call-rules";
import { makeLateLink, revokeLateLink } from "@/lib/call/late-links";
import { addQuestion, moveQuestion, removeQuestion, updateQuestion } from "@/lib/call/questions";

export async function saveCallRules(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values, all }) =>
    updateCallRules(scope, { ...values, languages: all("languages") }).then(() => "Saved."),
  );
}

export async function newQuestion(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => addQuestion(scope, values).then(() => "Added to the form."));
}

export async function changeQuestion(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values, text }) => {
    const [id, step] = [text("questionId"), text("step")];
    if (step === "remove") return removeQuestion(scope, id);
    if (step === "up" || step === "down") return moveQuestion(scope, id, step === "up" ? -1 : 1);
    return updateQuestion(scope, id, values).then(() => "Saved.");
  });
}

export async function newLateLink(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => ({
    secret: await makeLateLink(scope, values),
    notice: "Copy this link now. It is not shown again.",
  }));
}

export async function endLateLink(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => revokeLateLink(scope, text("linkId")));
}
