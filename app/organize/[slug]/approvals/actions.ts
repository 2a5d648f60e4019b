"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { approve, approveInBulk, decline } from "@/lib/approvals/decide-approval";
import { renewExpired } from "@/lib/approvals/renew-approvals";
import { counted } from "@/lib/platform/format";

export async function decideRequest(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, ({ text }) =>
    text("decision") === "approve"
      ? approve(scope, { id: text("id"), fingerprint: text("fingerprint") })
      : decline(scope, text("id")),
  );
}

export async function approveShown(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async ({ all, text }) => {
    const shown = all("id").map((id) => ({ id, fingerprint: text(`fingerprint.${id}`) }));
    const approved = await approveInBulk(scope, shown);
    const left =
      approved < shown.length
        ? ` ${counted(shown.length - approved, "request")} had changed and ${shown.length - approved === 1 ? "was" : "were"} left.`
        : "";
    return `${counted(approved, "request")} approved.${left}`;
  });
}

export async function renewAll(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireOrganizer(slug);
  return handleForm(form, async () => `${counted(await renewExpired(scope), "request")} renewed.`);
}
