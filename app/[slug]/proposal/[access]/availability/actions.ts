"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireSpeaker } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { setOwnAvailability } from "@/lib/speakers/own-availability";

export async function saveOwnAvailability(
  slug: string,
  access: string,
  _: FormState,
  form: FormData,
): Promise<FormState> {
  const scope = await requireSpeaker(slug, access);
  return handleForm(form, async ({ values }) => {
    await setOwnAvailability(scope, values);
    return "Saved. If your talk already has a time that no longer suits, tell the organizers as well.";
  });
}
