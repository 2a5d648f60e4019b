"use server";

import { redirect } from "next/navigation";
import { handleForm } from "@/app/_lib/handle-form";
import { requireRole } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { withQuery } from "@/components/ui/link";
import { nextInQueue, queueFilterSchema } from "@/lib/reviews/queue";
import { saveReview } from "@/lib/reviews/save-review";

export async function submitReview(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireRole(slug, "organizer", "reviewer");
  return handleForm(form, async ({ values }) => {
    const { desk, place } = await saveReview(scope, values);
    if (values.stay) return "Saved.";
    const { q, track } = queueFilterSchema.parse(values);
    const next = await nextInQueue(desk, { q, track }, place);
    redirect(next ? withQuery(`/review/${slug}/${next}`, { q, track, saved: place.number }) : `/review/${slug}`);
  });
}
