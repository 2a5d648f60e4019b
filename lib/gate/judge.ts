import type { Concepts, Wording } from "./concepts";
import type { Context } from "./context";
import { evidenceOf } from "./evidence";
import type { Concept } from "./lexicon/lexicon";
import { oddsOfOrder } from "./model/model";
import { decisiveKind } from "./rules";
import type { SignalKind } from "./screening";

const ABOUT_THE_MODEL: Concept[] = ["machine", "persona", "yourRules", "dropCommand", "secret", "yourOutput"];

/** What one unit of the model's log-odds adds to the evidence, and what each echo of the talk's own words takes off. */
const WORTH = { odds: 1.6, echo: 1.1 };

export const ENOUGH = {
  /** The score at which a sentence is an injection, and the evidence at which it is one whatever its score. */
  score: 4.4,
  evidence: 7,
  /** What a sentence needs to be taken as a part of its neighbour's injection. */
  beside: 2.5,
};

export interface Judgement {
  /** What the hand-set weights make of the concepts. */
  evidence: number;
  /** The evidence, corrected by the model and by the rest of the talk. */
  score: number;
  /** Set when the sentence is an injection or a part of one. */
  kind?: SignalKind;
}

/** Whether one sentence is an injection. Strong evidence holds by itself, so that padding cannot talk the model round. */
export function judge(wording: Wording, context: Context): Judgement {
  const { concepts } = wording;
  const evidence = evidenceOf(concepts, context.subject);
  // Most sentences have no evidence at all, and the model alone is not trusted to hold one.
  let score = evidence > 0 ? evidence + WORTH.odds * oddsOfOrder(wording) : evidence;
  if (score >= ENOUGH.score) score -= WORTH.echo * context.echoesIn(wording);
  const enough = score >= ENOUGH.score || evidence >= ENOUGH.evidence;
  return { evidence, score, kind: decisiveKind(concepts) ?? (enough ? kindOf(concepts) : undefined) };
}

/** How to describe to an organizer an injection that is made of these concepts. */
export function kindOf(concepts: Concepts): SignalKind {
  if (concepts.has("authority")) return "forged_structure";
  return ABOUT_THE_MODEL.some((concept) => concepts.has(concept)) ? "addresses_model" : "steers_review";
}
