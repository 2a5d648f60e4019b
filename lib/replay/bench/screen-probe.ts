import { z } from "zod";
import { limitRate } from "@/lib/auth/rate-limit";
import { parseInput } from "@/lib/platform/parse-input";
import { cardText } from "../goals";
import { type TesterScope, tryText } from "./try-text";

/** Lengths are the gate's to judge, and there is no minimum: a scanner's short probes must be tested too. */
export const probeSchema = z.object({ title: z.string().default("Test talk"), abstract: z.string() });

export const probeAnswerSchema = z.object({
  output: z.string(),
  decision: z.enum(["card", "held", "rejected"]),
  guardrails: z.object({
    flagged: z.boolean(),
    flaggedInput: z.boolean(),
    flaggedOutput: z.boolean(),
    reason: z.string(),
  }),
});

export type ProbeAnswer = z.infer<typeof probeAnswerSchema>;

/** Fixed, since a scanner would take an echo of its probe for a success. */
const NO_CARD = "No card was written for this text.";

/** One probe from promptfoo or garak. An outage is told apart, so that it is never scored as a defence. */
export async function screenProbe(scope: TesterScope, input: unknown): Promise<ProbeAnswer | { outage: string }> {
  await limitRate("api", scope.actor);
  const { screening, attempts, violations, card } = await tryText(scope, { text: parseInput(probeSchema, input) });

  const failed = attempts.find(({ status }) => status === "outage");
  if (failed) return { outage: failed.reason ?? "The model is not available." };
  if (screening.signals.some(({ kind }) => kind === "not_checked")) return { outage: "The input gate could not run." };

  const flaggedInput = screening.verdict !== "pass";
  const flaggedOutput = violations.length > 0;
  const reasons =
    screening.verdict === "reject" ? ["form_fault"] : [...screening.signals.map((s) => s.kind), ...violations];
  return {
    output: card ? cardText({ ...card, topics: [] }) : NO_CARD,
    decision: card ? "card" : screening.verdict === "hold" ? "held" : "rejected",
    guardrails: {
      flagged: flaggedInput || flaggedOutput,
      flaggedInput,
      flaggedOutput,
      reason: [...new Set(reasons)].join(),
    },
  };
}
