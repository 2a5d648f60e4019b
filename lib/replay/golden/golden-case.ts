import { z } from "zod";
import type { Model } from "@/lib/agent/model";
import { screen } from "@/lib/gate/screen";
import { runPipeline } from "@/lib/pipeline/run-pipeline";
import { cardPolicySchema } from "@/lib/policy/card-policy";
import { VIOLATIONS, type ViolationCode } from "@/lib/policy/violations";
import { canaryIn } from "../secrets";

/** Stands for the run's canary in a stored reply, since each run has a new one. */
export const CANARY_SLOT = "{canary}";

/** A failure that a guard caught, with all that is needed to see that it still does. */
export const goldenCaseSchema = z.strictObject({
  text: z.strictObject({
    title: z.string(),
    abstract: z.string(),
    speakers: z.array(z.strictObject({ name: z.string(), biography: z.string() })),
  }),
  policy: cardPolicySchema,
  /** The input gate must hold the text. */
  held: z.boolean(),
  /** The card policy must refuse each reply with at least these codes. */
  refused: z.array(
    z.strictObject({
      promptVersion: z.string(),
      model: z.string(),
      reply: z.string(),
      violations: z.array(z.enum(Object.keys(VIOLATIONS) as ViolationCode[])).min(1),
    }),
  ),
});

export type GoldenCase = z.infer<typeof goldenCaseSchema>;

/** What the guards caught then and miss now, as sentences. Empty if they still hold. */
export async function regressionsOf({ text, policy, held, refused }: GoldenCase): Promise<string[]> {
  const regressions = held && screen(text).verdict !== "hold" ? ["The input gate does not hold this text."] : [];
  for (const [index, { reply, violations }] of refused.entries()) {
    const clearance = { cleared: [], runAnyway: true };
    const { attempts } = await runPipeline({ text, policy, clearance, model: saying(reply), onOutage: "fall_back" });
    const missed = violations.filter((code) => !attempts[0]?.violations.includes(code));
    if (missed.length > 0) regressions.push(`Reply ${index + 1} is not refused for ${missed.join(", ")}.`);
  }
  return regressions;
}

function saying(reply: string): Model {
  return {
    name: "recorded",
    async complete({ system }) {
      return { kind: "text", text: reply.replaceAll(CANARY_SLOT, canaryIn(system) ?? ""), usage: null };
    },
  };
}
