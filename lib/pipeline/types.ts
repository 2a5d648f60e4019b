import type { Model, Usage } from "@/lib/agent/model";
import type { Prompt } from "@/lib/agent/prompts/prompt";
import type { Admission } from "@/lib/gate/admit";
import type { Clearance, ProposalText, Screening } from "@/lib/gate/screening";
import type { CardSource, Concern } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";
import type { CardCheck, CardContext, ValidCard } from "@/lib/policy/check-card";
import type { ViolationCode } from "@/lib/policy/violations";

export interface PipelineRun {
  text: ProposalText;
  policy: CardPolicy;
  /** With none, the extractive writer makes the card. */
  model: Model | null;
  clearance?: Clearance;
  /** This proposal's unsettled conflicts. */
  conflicts?: number;
  /** This proposal's refused inputs and failed generations before this run. */
  rejects?: number;
  /** `wait` is for a caller that will try again later. */
  onOutage: "wait" | "fall_back";
}

/** The seam by which the replay and the evaluation leave a layer out. No setting reaches it. */
export interface Layers {
  admit?: (text: ProposalText, clearance: Clearance) => Admission;
  checkCard?: (candidate: unknown, context: CardContext) => CardCheck;
  prompt?: Prompt;
}

/** One model call. */
export interface Attempt {
  promptVersion: string;
  model: string;
  latencyMs: number;
  usage: Usage | null;
  /** The model's own output: untrusted, and personal text like the proposal. */
  raw: string;
  status: "valid" | "violation" | "unusable" | "outage";
  violations: ViolationCode[];
  reason: string | null;
}

export interface PipelineResult {
  screening: Screening;
  outcome: "model" | "extractive" | "fallback" | "held" | "none" | "outage";
  card: ValidCard | null;
  writer: "model" | "extract" | null;
  /** Capped, and so the one to show: `card.confidence` is the model's own claim. */
  confidence: number | null;
  /** The model's, then code's own for each standing signal and conflict. */
  concerns: Concern[];
  /** For the organizer: why this is not a first-try card, or why there is no card. */
  reason: string | null;
  sentences: string[];
  attempts: Attempt[];
  /** Each code that any card of this run was refused with. */
  violations: ViolationCode[];
}

/** What the writers contribute to a result. */
export type Writing = Pick<PipelineResult, "outcome" | "card" | "reason" | "attempts" | "violations">;

/** What either writer works from, and the policy that judges both. */
export interface Desk {
  source: CardSource;
  policy: CardPolicy;
  checkCard: Required<Layers>["checkCard"];
}
