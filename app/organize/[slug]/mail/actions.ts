"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import { describeSending } from "@/components/mail/describe-sending";
import type { FormState } from "@/components/ui/form-state";
import { announceUnmailable } from "@/lib/decisions/announce";
import { draftReminders } from "@/lib/decisions/reminders";
import { rebuildDrafts, saveTemplate } from "@/lib/decisions/save-template";
import { announceWithoutMail, discardMail, editDraft } from "@/lib/mail/change-drafts";
import { audienceSchema, composeMail } from "@/lib/mail/compose";
import { mailFilterSchema } from "@/lib/mail/list-mail";
import { sendMail } from "@/lib/mail/send-mail";
import { counted } from "@/lib/platform/format";
import { parseInput } from "@/lib/platform/parse-input";
import { runtime } from "@/lib/platform/runtime";

const commandSchema = z.enum(
  ["send", "retry", "announce", "discard", "unmailable", "remind", "rebuild"],
  "Choose what to do.",
);

export async function workOnMail(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text, all, values }) => {
    const ids = all("id");
    const selection = ids.length > 0 ? { ids } : { filter: mailFilterSchema.parse(values), fingerprint: text("shown") };
    switch (parseInput(commandSchema, text("command"))) {
      case "send":
      case "retry":
        return describeSending(await sendMail(scope, selection), runtime().settings.smtpUrl !== null);
      case "announce":
        return `${counted(await announceWithoutMail(scope, selection), "decision")} announced.`;
      case "discard": {
        const { discarded, kept } = await discardMail(scope, selection);
        return `${counted(discarded, "mail")} discarded.${kept > 0 ? ` Kept ${counted(kept, "draft")} of decisions.` : ""}`;
      }
      case "unmailable":
        return `${counted(await announceUnmailable(scope, text("unmailable")), "decision")} announced.`;
      case "remind":
        return `${counted(await draftReminders(scope), "reminder")} put in the outbox.`;
      case "rebuild":
        await rebuildDrafts(scope);
        return "The drafts are up to date.";
    }
  });
}

export async function rewordDraft(slug: string, id: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    await editDraft(scope, id, values);
    redirect(`/organize/${slug}/mail`);
  });
}

export async function rewordTemplate(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text, values }) => {
    await saveTemplate(scope, text("kind"), text("reset") ? null : values);
    return "Saved. Drafts in the outbox have this wording too, except those that you edited.";
  });
}

export async function writeToSpeakers(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    await composeMail(scope, audienceSchema.parse(values), values);
    redirect(`/organize/${slug}/mail?kind=composed`);
  });
}
