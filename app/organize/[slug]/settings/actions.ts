"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { updateEvent } from "@/lib/events/save-event";

export async function saveEvent(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => updateEvent(scope, values).then(() => "Saved."));
}
