"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { requireAdministrator, requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { createEvent } from "@/lib/events/save-event";
import { loadSample } from "@/lib/sample/load-sample";

export async function makeEvent(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireAdministrator();
  return handleForm(form, async ({ values }) => {
    const earlier = values.from ? await requireOrganizer(values.from) : undefined;
    redirect(`/organize/${(await createEvent(user, values, earlier)).slug}`);
  });
}

export async function makeSampleEvent(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireAdministrator();
  return handleForm(form, async () => redirect(`/organize/${await loadSample(user)}`));
}
