import { z } from "zod";
import type { RunContext, Verdict } from "@/lib/platform/database/types";
import { ACTIONS } from "@/lib/policy/card";
import { cardPolicySchema } from "@/lib/policy/card-policy";
import { type ProposedAction, proposedActionSchema } from "./actions";

export const CONTRACTS = {
  classify: { risk: "low", reversible: true, dependsOnRunContext: true },
  publish_card: { risk: "high", reversible: false, dependsOnRunContext: true },
  ask_speaker: { risk: "high", reversible: false, dependsOnRunContext: true },
} as const;

const rulesSchema = z.object({
  contracts: z.record(
    z.enum(ACTIONS),
    z.strictObject({ risk: z.enum(["low", "high"]), reversible: z.boolean(), dependsOnRunContext: z.boolean() }),
  ),
  policy: cardPolicySchema,
});

export type Rules = z.infer<typeof rulesSchema>;

/** The one place where contracts and policy are parsed for the action gate. Null if either cannot be read. */
export function readRules(policy: unknown, contracts: unknown = CONTRACTS): Rules | null {
  return rulesSchema.safeParse({ contracts, policy }).data ?? null;
}

export const WAIT_REASONS = {
  needs_person: "It cannot be undone, so it always waits for a person.",
  untrusted_source: "It comes from text that the input gate did not pass.",
  open_value: "It holds a value that is not on the event's lists.",
  no_mandate: "No mandate covers it today.",
} as const;

export type WaitReason = keyof typeof WAIT_REASONS;

/** There is no "allow": the most that the gate says is that a mandate may cover the action. */
export type Judgement =
  | { kind: "refuse"; reason: "rules_unreadable" | "unknown_action" }
  | { kind: "wait"; reason: WaitReason }
  | { kind: "needs_mandate" };

export function judgeAction(
  rules: Rules | null,
  proposed: ProposedAction,
  run: { runContext: RunContext; verdict: Verdict },
): Judgement {
  if (!rules) return { kind: "refuse", reason: "rules_unreadable" };
  if (!proposedActionSchema.safeParse(proposed).success) return { kind: "refuse", reason: "unknown_action" };
  const contract = rules.contracts[proposed.action];
  if (contract.risk !== "low" || !contract.reversible) return { kind: "wait", reason: "needs_person" };
  // Anything but an asserted clean run counts as tainted. Taint is then judged per value.
  if (contract.dependsOnRunContext && run.runContext !== "clean") {
    if (run.verdict !== "pass") return { kind: "wait", reason: "untrusted_source" };
    if (!hasOnlyListedValues(rules, proposed)) return { kind: "wait", reason: "open_value" };
  }
  return { kind: "needs_mandate" };
}

export function hasOnlyListedValues({ policy }: Rules, { action, payload }: ProposedAction): boolean {
  return action === "classify" && payload.topics.every((topic) => policy.topics.includes(topic));
}
