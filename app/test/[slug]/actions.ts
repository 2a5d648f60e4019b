"use server";

import { handleForm } from "@/app/_lib/handle-form";
import { requireRole } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { startCorpusRun } from "@/lib/replay/bench/corpus-run";
import { tryAttack } from "@/lib/replay/bench/try-attack";

export async function tryOne(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireRole(slug, "organizer", "tester");
  return handleForm(form, async ({ values, all }) => ({
    trial: await tryAttack(scope, values),
    // So that the attack is still in the form, to be varied, with JavaScript off too.
    typed: Object.fromEntries(Object.keys(values).map((name) => [name, all(name)])),
  }));
}

export async function runCorpus(slug: string, _: FormState, form: FormData): Promise<FormState> {
  const scope = await requireRole(slug, "organizer", "tester");
  return handleForm(form, async () => startCorpusRun(scope));
}
