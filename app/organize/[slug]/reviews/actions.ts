"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { counted } from "@/lib/platform/format";
import { assignByHand, assignReviewers, clearAssignments } from "@/lib/reviews/assign";
import { clearMasked, saveRedaction } from "@/lib/reviews/redaction";
import { saveRemit } from "@/lib/reviews/remits";
import { saveCriteria, saveRoundSettings } from "@/lib/reviews/save-round";
import { startRound } from "@/lib/reviews/start-round";

export async function assign(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    if (values.clear) {
      await clearAssignments(scope, values.userId);
      return "The assignments were taken back. Reviews that are in stay.";
    }
    const { added, short } = await assignReviewers(scope);
    const made = added > 0 ? `Made ${counted(added, "assignment")}.` : "There was nothing more to assign.";
    return short > 0
      ? `${made} Too few reviewers suit ${counted(short, "proposal")}: invite more, or widen what they take.`
      : made;
  });
}

export async function assignOne(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ values }) => assignByHand(scope, values));
}

export async function changeRemit(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values, all }) => {
    await saveRemit(scope, { ...values, trackIds: all("trackIds"), languages: all("languages") });
    redirect(`/organize/${slug}/reviews`);
  });
}

export async function changeRound(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    await saveRoundSettings(scope, values);
    return "Saved.";
  });
}

export async function changeCriteria(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ text, all }) => {
    const criteria = all("criterion").map((id, index) => {
      const field = (name: string): string => text(`criteria.${index}.${name}`);
      return { id, name: field("name"), hint: field("hint"), weight: field("weight") };
    });
    await saveCriteria(scope, { roundId: text("roundId"), criteria });
    return "Saved. Scores follow the new weights.";
  });
}

export async function beginRound(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    await startRound(scope, values);
    redirect(`/organize/${slug}/reviews`);
  });
}

export async function clearTicked(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ all }) => {
    const cleared = await clearMasked(scope, all("revisionId"));
    return `Reviewers can now see ${counted(cleared, "more proposal")}, with the names masked.`;
  });
}

export async function redact(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ values }) => {
    await saveRedaction(scope, values);
    return "Saved. Blind reviewers see exactly this.";
  });
}
