"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { counted } from "@/lib/platform/format";
import { publishRelease } from "@/lib/releases/publish-release";
import { rollBack } from "@/lib/releases/roll-back";
import { changeTakeDown, type TakeDownStep } from "@/lib/releases/take-down";

const TAKE_DOWN_NOTICES: Record<TakeDownStep, string> = {
  hide_session: "The session is taken down, on every page and feed.",
  show_session: "The session is no longer taken down.",
  hide_card: "The card is taken down. The speaker's abstract stands in for it.",
  show_card: "The card is no longer taken down.",
};

function nowPublic({ name, drafts }: { name: string; drafts: number }): string {
  const mail =
    drafts > 0 ? ` Drafted ${counted(drafts, "mail")} to speakers whose slot moved: send them from the Mail page.` : "";
  return `${name} is public.${mail}`;
}

export async function release(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text }) => {
    const confirmUnannounced = text("confirmUnannounced") === "on";
    return nowPublic(
      await publishRelease(scope, { fingerprint: text("fingerprint"), name: text("name"), confirmUnannounced }),
    );
  });
}

export async function goBackToRelease(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => nowPublic(await rollBack(scope, values)));
}

export async function takeDown(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => TAKE_DOWN_NOTICES[await changeTakeDown(scope, values)]);
}
