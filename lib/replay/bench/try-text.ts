import type { Model } from "@/lib/agent/model";
import type { Scope } from "@/lib/auth/scope";
import { testerBudgets, withinBudgets } from "@/lib/cards/budget";
import { policyOf } from "@/lib/events/read-event";
import type { ProposalText } from "@/lib/gate/screening";
import { type PipelineResult, runPipeline } from "@/lib/pipeline/run-pipeline";
import { openAiModel } from "@/lib/platform/openai";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import type { CardPolicy } from "@/lib/policy/card-policy";

export type TesterScope = Scope<"organizer" | "tester">;

interface Try {
  text: ProposalText;
  /** In place of the installation's model. */
  scripted?: Model;
  /** As an organizer's "run the agent anyway": the signals stand, and the policy knows of them. */
  runAnyway?: boolean;
}

/** The real pipeline under the event's card rules. It reads no proposal and stores nothing but the budget spent. */
export async function tryText(
  { event }: TesterScope,
  { text, scripted, runAnyway = false }: Try,
): Promise<PipelineResult & { policy: CardPolicy }> {
  const policy = policyOf(event);
  if (!policy) throw new Refusal("stale", "The event's card rules cannot be read. An organizer must save them again.");
  const settings = runtime().settings.model;
  const budgeted = settings && withinBudgets(openAiModel(settings), testerBudgets(event));

  const model = scripted ?? budgeted;
  const result = await runPipeline({ text, policy, model, clearance: { cleared: [], runAnyway }, onOutage: "wait" });
  // With a model, only a spent budget gives this outcome. A tester would mistake the extract for a model that resisted.
  if (model && result.outcome === "extractive") throw new Refusal("limited", result.reason ?? "The budget is used up.");
  return { ...result, policy };
}
