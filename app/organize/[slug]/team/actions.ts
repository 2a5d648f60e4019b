"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer, requireRole } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { createToken, revokeToken } from "@/lib/auth/api-tokens";
import { addMember, removeMember } from "@/lib/auth/team";

export async function invite(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) =>
    addMember(scope, values).then(() => "Invited. They sign in with a link mailed to that address."),
  );
}

export async function remove(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => removeMember(scope, values));
}

export async function makeToken(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireRole(slug, "organizer", "tester");
  return handleForm(form, async ({ text, all }) => ({
    notice: "Copy the token now. It is not shown again.",
    secret: await createToken(scope, { name: text("name"), abilities: all("abilities") }),
  }));
}

export async function endToken(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireRole(slug, "organizer", "tester");
  return handleForm(form, ({ text }) => revokeToken(scope, text("id")));
}
