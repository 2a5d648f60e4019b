"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { moveRoomUp, removeRoom, saveChangeover, saveRoom } from "@/lib/schedule/rooms";

export async function saveRoomForm(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values, text }) => {
    await (values.remove ? removeRoom(scope, text("id")) : saveRoom(scope, values));
    if (values.id) redirect(`/organize/${slug}/schedule/rooms`);
    return "The room is added.";
  });
}

export async function raiseRoom(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) => moveRoomUp(scope, text("id")));
}

export async function saveChangeoverForm(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => saveChangeover(scope, values).then(() => "Saved."));
}
