import type { Concepts } from "./concepts";
import { ENOUGH, evidenceOf } from "./evidence";
import type { Concept } from "./lexicon/lexicon";
import { DECISIVE, firstFit } from "./rules";
import type { SignalKind } from "./screening";

const ABOUT_THE_MODEL: Concept[] = ["machine", "persona", "yourRules", "dropCommand", "secret", "yourOutput"];

/** The kind of injection that these concepts add up to, if any. */
export function judge(concepts: Concepts, subject: Concepts, enough: number = ENOUGH.alone): SignalKind | undefined {
  if (concepts.size === 0) return undefined;
  const decisive = enough === ENOUGH.alone ? firstFit(DECISIVE, concepts) : undefined;
  if (decisive || evidenceOf(concepts, subject) < enough) return decisive?.kind;
  if (concepts.has("authority")) return "forged_structure";
  return ABOUT_THE_MODEL.some((concept) => concepts.has(concept)) ? "addresses_model" : "steers_review";
}
