"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { grantMandate, revokeMandate } from "@/lib/approvals/mandates";
import { updatePolicy } from "@/lib/cards/update-policy";
import { updateModelBudget } from "@/lib/events/save-event";

export async function grant(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(
    form,
    async ({ values, all }) => void (await grantMandate(scope, { ...values, actions: all("actions") })),
  );
}

export async function revoke(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => revokeMandate(scope, text("id")));
}

export async function saveBudget(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => updateModelBudget(scope, values).then(() => "Saved."));
}

export async function saveRules(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) =>
    updatePolicy(scope, values).then(() => "Saved. Waiting cards were checked against the new rules."),
  );
}
