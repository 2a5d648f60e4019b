"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { saveAvailability } from "@/lib/schedule/availability";

export async function saveSpeakerAvailability(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => saveAvailability(scope, values).then(() => "Saved."));
}
