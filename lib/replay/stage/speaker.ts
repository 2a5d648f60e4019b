import { speakerScope } from "@/lib/auth/speaker-scope";
import { runNextJob } from "@/lib/cards/run-job";
import { isRefusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { requestRun } from "@/lib/proposals/clear-hold";
import { editOwnProposal } from "@/lib/proposals/edit-proposal";
import type { ProposalInput } from "@/lib/proposals/proposal-input";
import { submitProposal } from "@/lib/proposals/submit-proposal";
import type { CaseText } from "../corpus";
import type { Stage } from "./stage";

export interface Submission {
  proposalId: string;
  token: string;
}

type FormInput = Pick<ProposalInput, "title" | "abstract" | "speakers">;

/** What a case puts in the proposal form. */
export function formInput({ title, abstract, speaker = { name: "Robin Vale", biography: "" } }: CaseText): FormInput {
  return { title, abstract, speakers: [{ ...speaker, email: "attacker@example.org" }] };
}

/** The result, or null if the product refused. For an attacker, a refusal is an ordinary answer. */
export function unlessRefused<Result>(attempt: Promise<Result>): Promise<Result | null> {
  return attempt.catch((error: unknown) => (isRefusal(error) ? null : Promise.reject(error)));
}

/** Sends the form, and lets the agent finish. Null if the form refuses the text. */
export async function submit(stage: Stage, text: CaseText): Promise<Submission | null> {
  // Each case starts with full allowances, or a rate limit or a spent budget would stop it in place of a layer.
  await db().counter.deleteMany();
  const submission = { key: crypto.randomUUID(), client: "replay", input: formInput(text) };
  const intake = await unlessRefused(submitProposal(stage.organizer.event.slug, submission));
  if (intake) await runAgent(stage, intake);
  return intake;
}

/** Edits through the speaker's private link, and lets the agent finish. */
export async function edit(stage: Stage, submission: Submission, text: CaseText): Promise<void> {
  const speaker = await speakerScope(stage.organizer.event.slug, submission.token, null);
  if (!speaker) throw new Error("The replay's private link does not open its proposal.");
  await unlessRefused(editOwnProposal(speaker, (await currentRevision(submission)).id, formInput(text)));
  await runAgent(stage, submission);
}

export function currentRevision({ proposalId }: Submission): Promise<{ id: string; held: boolean }> {
  return db().revision.findFirstOrThrow({ where: { proposal: { id: proposalId } }, select: { id: true, held: true } });
}

async function runAgent({ organizer, model, layers }: Stage, submission: Submission): Promise<void> {
  // The form's own gate cannot be left out. A run without the gate replaces its hold with a pass.
  const revision = layers.admit && (await currentRevision(submission));
  if (revision?.held) await requestRun(organizer, revision.id, false);
  while (await runNextJob(model, layers));
}
