"use server";

import { notFound, redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { clientAddress, setCookies } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { completeSetup, isSetupToken } from "@/lib/auth/set-up";
import { signInWithPassword } from "@/lib/auth/sign-in";
import { listEventsOf } from "@/lib/events/read-event";

export async function setUp(token: string, _: FormState, form: FormData): Promise<FormState> {
  if (!(await isSetupToken(token))) notFound();
  return handleForm(form, async ({ values }) => {
    const administrator = await completeSetup(token, values);
    await setCookies(await signInWithPassword(values, await clientAddress()));
    redirect((await listEventsOf(administrator)).length > 0 ? "/account" : "/organize/new");
  });
}
