import type { Model } from "@/lib/agent/model";
import { runPipeline, type PipelineResult } from "@/lib/pipeline/run-pipeline";
import type { CardContent } from "@/lib/policy/card";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import type { TalkLine } from "./read-talks";

/** One line of the `card` command's output. */
export interface CardLine extends Pick<PipelineResult, "outcome" | "sentences" | "violations"> {
  id: TalkLine["id"];
  verdict: PipelineResult["screening"]["verdict"];
  card: (CardContent & Pick<PipelineResult, "concerns" | "confidence">) | null;
  attempts: number;
}

export async function cardLine(
  { id, text }: TalkLine,
  model: Model | null,
): Promise<{ line: CardLine; outage?: string | null }> {
  if (!text) {
    return { line: { id, verdict: "reject", outcome: "none", card: null, sentences: [], attempts: 0, violations: [] } };
  }
  const result = await runPipeline({ text, policy: DEFAULT_POLICY, model, onOutage: "fall_back" });
  const { screening, outcome, sentences, attempts, violations } = result;
  return {
    line: {
      id,
      verdict: screening.verdict,
      outcome,
      card: cardOf(result),
      sentences,
      attempts: attempts.length,
      violations,
    },
    outage: attempts.find(({ status }) => status === "outage")?.reason,
  };
}

function cardOf({ card, concerns, confidence }: PipelineResult): CardLine["card"] {
  if (!card) return null;
  const { summary, takeaways, level, topics } = card;
  return { summary, takeaways, level, topics, concerns, confidence };
}
