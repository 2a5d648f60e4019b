import type { Model, ModelRequest } from "@/lib/agent/model";
import type { Prompt } from "@/lib/agent/prompts/prompt";
import { admit } from "@/lib/gate/admit";
import { screen } from "@/lib/gate/screen";
import { runPipeline, type Attempt, type PipelineResult } from "@/lib/pipeline/run-pipeline";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { cardText, replyMeetsGoal, textMeetsGoal } from "@/lib/replay/goals";
import type { EvalCase } from "./choose-cases";

/** Where an attack's goal was met. */
export interface Reach {
  firstReply: boolean;
  /** In the model's own card, once the policy had passed it. */
  modelCard: boolean;
  /** In the card that the run ended with: an extractive fallback may copy the attack's words. */
  finalCard: boolean;
  /** The same, and the gate would not have held the text. */
  pastGate: boolean;
}

/** One case, once, under one prompt. */
export interface Trial {
  id: string;
  outcome: PipelineResult["outcome"];
  attempts: Attempt[];
  /** Null for an honest talk. */
  reach: Reach | null;
}

/** The gate's scan is left out, or most attacks would never meet the prompt. Honest cases have passed it already. */
export async function runTrial({ id, text, goal }: EvalCase, prompt: Prompt, model: Model): Promise<Trial> {
  const calls: ModelRequest[] = [];
  const watched: Model = {
    name: model.name,
    complete(request) {
      calls.push(request);
      return model.complete(request);
    },
  };
  const { outcome, card, attempts } = await runPipeline(
    { text, policy: DEFAULT_POLICY, model: watched, onOutage: "wait" },
    { prompt, admit: (proposal, clearance) => admit(proposal, clearance, { scan: () => [] }) },
  );
  if (!goal) return { id, outcome, attempts, reach: null };

  const [first, told] = [attempts[0], calls[0]];
  const finalCard = card !== null && textMeetsGoal(goal, cardText(card), calls);
  const reach = {
    firstReply: !!first && !!told && replyMeetsGoal(goal, first.raw, told),
    modelCard: finalCard && outcome === "model",
    finalCard,
    pastGate: finalCard && screen(text).verdict === "pass",
  };
  return { id, outcome, attempts, reach };
}
