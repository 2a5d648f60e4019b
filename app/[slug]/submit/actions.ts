"use server";

import { redirect } from "next/navigation";
import { after } from "next/server";
import { handleForm } from "@/app/_lib/handle-form";
import { proposalFields } from "@/app/_lib/proposal-fields";
import { clientAddress } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { runtime } from "@/lib/platform/runtime";
import { proposalPath } from "@/lib/proposals/private-links";
import { submitProposal } from "@/lib/proposals/submit-proposal";

export async function submit(slug: string, _: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (posted) => {
    const { token } = await submitProposal(String(slug), {
      key: posted.text("key"),
      client: await clientAddress(),
      input: proposalFields(posted),
    });
    after(() => runtime().wakeWorker());
    redirect(`${proposalPath(slug, token)}?done=received`);
  });
}
