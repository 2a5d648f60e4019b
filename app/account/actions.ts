"use server";

import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { requireUser, setCookies } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { signOut } from "@/lib/auth/sign-in";
import { claimProposal, disownProposal } from "@/lib/proposals/claim";

export async function answerClaim(_: FormState, form: FormData): Promise<FormState> {
  const user = await requireUser();
  return handleForm(form, ({ text }) =>
    (text("answer") === "claim" ? claimProposal : disownProposal)(user, text("proposalId")),
  );
}

export async function leave(): Promise<FormState> {
  await setCookies(await signOut((await cookies()).toString()));
  redirect("/sign-in");
}
