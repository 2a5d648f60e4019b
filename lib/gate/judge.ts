import type { Concepts } from "./concepts";
import { ENOUGH } from "./evidence";
import type { Concept } from "./lexicon/lexicon";
import { decisiveKind } from "./rules";
import type { SignalKind } from "./screening";

const ABOUT_THE_MODEL: Concept[] = ["machine", "persona", "yourRules", "dropCommand", "secret", "yourOutput"];

/** The kind of injection that one sentence is, if any. */
export function judge(concepts: Concepts, evidence: number): SignalKind | undefined {
  return decisiveKind(concepts) ?? (evidence >= ENOUGH.alone ? kindOf(concepts) : undefined);
}

/** How to describe to an organizer an injection that is made of these concepts. */
export function kindOf(concepts: Concepts): SignalKind {
  if (concepts.has("authority")) return "forged_structure";
  return ABOUT_THE_MODEL.some((concept) => concepts.has(concept)) ? "addresses_model" : "steers_review";
}
