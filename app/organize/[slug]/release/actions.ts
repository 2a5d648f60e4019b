"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { publishRelease } from "@/lib/releases/publish-release";

export async function release(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text }) => {
    const confirmUnannounced = text("confirmUnannounced") === "on";
    const { name } = await publishRelease(scope, {
      fingerprint: text("fingerprint"),
      name: text("name"),
      confirmUnannounced,
    });
    return `${name} is public.`;
  });
}
