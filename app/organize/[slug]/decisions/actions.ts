"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { saveTargets } from "@/lib/decisions/balance";
import { boardFilterSchema, boardMatchIds } from "@/lib/decisions/board";
import { settlePlace } from "@/lib/decisions/waitlist";
import { counted } from "@/lib/platform/format";
import { decide } from "@/lib/proposals/decide";

export async function decideOnBoard(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text, all }) => {
    const filter = boardFilterSchema.parse(Object.fromEntries(new URLSearchParams(text("filter"))));
    const ids = text("all") ? await boardMatchIds(scope, filter, Number(text("all"))) : all("id");
    return `${counted(await decide(scope, ids, text("state")), "proposal")} changed. Nobody has been told yet.`;
  });
}

export async function answerOffer(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text }) => {
    const [declinedId = "", nextId = null] = text("place").split(" ");
    await settlePlace(scope, declinedId, nextId);
    return nextId ? "Accepted. Announce it from the outbox." : "The place will not be offered again.";
  });
}

export async function setTargets(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    await saveTargets(scope, values);
    return "Targets saved.";
  });
}
