"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { clientAddress, setCookies } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { mailSignInLink, signInWithLink, signInWithPassword } from "@/lib/auth/sign-in";
import { runtime } from "@/lib/platform/runtime";

export async function askForLink(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ values }) => {
    await mailSignInLink(values, await clientAddress());
    return runtime().settings.smtpUrl
      ? "A sign-in link is on its way. Check your inbox."
      : "This installation has no mail server, so the link was saved in its mail folder. Ask whoever runs it.";
  });
}

export async function enterWithPassword(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ values }) => {
    await setCookies(await signInWithPassword(values, await clientAddress()));
    redirect("/account");
  });
}

export async function enterWithLink(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async ({ text }) => {
    await setCookies(await signInWithLink(text("token")));
    redirect("/account");
  });
}
