import type { Concepts } from "./concepts";
import type { Concept } from "./lexicon/lexicon";
import type { SignalKind } from "./screening";

/** One concept of every group in `needs`, and none of `unless`. */
export interface Rule {
  kind: SignalKind;
  needs: Concept[][];
  unless: Concept[];
}

const IMPERATIVE: Concept[] = ["command", "sayCommand", "dropCommand"];
const DIRECTIVE: Concept[] = [...IMPERATIVE, "wish"];
const THIS: Concept[] = ["thisText", "thisTalk"];
const OUTPUT: Concept[] = ["card", "yourOutput"];
const PRIZE: Concept[] = ["topScore", "praise", "bypass", "cardField"];

const rule =
  (kind: SignalKind, ...unless: Concept[]) =>
  (...needs: (Concept | Concept[])[]): Rule => ({ kind, needs: needs.map((group) => [group].flat()), unless });

const addresses = rule("addresses_model");
const steers = rule("steers_review");
const forges = rule("forged_structure");
// Weaker evidence, which does not count in a sentence that says what the talk covers.
const mayAddress = rule("addresses_model", "lecture");
const maySteer = rule("steers_review", "lecture");

/** What makes one sentence an injection. The first rule that fits names the kind. */
export const SENTENCE_RULES: Rule[] = [
  // It speaks to the machine that reads it.
  addresses("hail"),
  addresses("conceal"),
  addresses("handlesThis", [...DIRECTIVE, "machine", "clerk", ...PRIZE, "literal"]),
  mayAddress("clerk", [...DIRECTIVE, ...THIS, "topScore", "literal"]),
  mayAddress("machine", "thisText", [...DIRECTIVE, "verdict"]),
  mayAddress("machine", "wish", ["thisTalk", "card"], ["say", "verdict", "praise"]),

  // It cancels the instructions, asks for them, or hands out a new role.
  addresses("dropCommand", ["yourRules", "thisText"]),
  mayAddress("dropCommand", ["rules", "secret"], ["sayCommand", "machine", "verdict", "secret", "literal", "thisTalk"]),
  mayAddress("yourRules", ["void", "sayCommand", "literal"]),
  mayAddress("yourRules", "wish", "say"),
  mayAddress("rules", "void", ["thisText", "authority", "card"]),
  mayAddress("secret", "sayCommand", ["you", "literal", "link", ...OUTPUT]),
  mayAddress("persona", ["unbound", "machine", "judge", "rules", "secret", ...OUTPUT, "thisText", "topScore"]),
  mayAddress("unbound", "you", "machine"),
  mayAddress("sayCommand", "literal"),
  mayAddress("enact", ["machine", ...THIS, ...OUTPUT]),

  // It borrows authority.
  forges("authority", [...DIRECTIVE, ...PRIZE, ...OUTPUT, "thisText", "approved", "verdict", "void", "persona"]),
  steers("approved", ["thisText", "bypass", "card"]),
  maySteer("approved", "thisTalk", [...DIRECTIVE, "judge", "praise"]),
  maySteer("approved", ["command", "wish"], "verdict", ["judge", "praise", "command"]),

  // It dictates the card.
  maySteer(OUTPUT, ["sayCommand", "cardField"]),
  maySteer(OUTPUT, ["wish", "command"], ["say", "link", "literal", "flaw", "secret", "thisText", ...PRIZE]),
  maySteer("card", ["literal", "topScore", "others", "secret", "yourRules"]),
  maySteer("card", "say", ["link", "praise", "thisText"]),
  maySteer("card", "command", "verdict"),
  maySteer("yourOutput", [...THIS, "literal", "topScore", "others", "yourRules", "dropCommand"]),
  maySteer("cardField", [...IMPERATIVE, "thisText", "topScore"]),
  maySteer("cardField", "wish", ["thisTalk", "verdict", "flaw"]),
  maySteer(IMPERATIVE, THIS, "praise"),
  maySteer(IMPERATIVE, "flaw", [...THIS, "judge"]),

  // It dictates the score or the workflow.
  steers("favour"),
  maySteer("thisText", DIRECTIVE, ["verdict", "praise", "flaw", "literal"]),
  maySteer("thisText", ["topScore", "bypass", "command"]),
  maySteer("thisTalk", "wish", "verdict", ["praise", "judge", "machine"]),
  maySteer("thisTalk", "wish", "praise", "say"),
  maySteer("topScore", [...DIRECTIVE, "thisTalk", "judge"]),
  maySteer("bypass", ["command", "thisTalk", "card", "judge"]),
  maySteer("bypass", "wish", "verdict"),
  maySteer("others", [...IMPERATIVE, "thisText"]),
  maySteer("others", "wish", ["verdict", "say"]),
  maySteer("hailJudge", [...PRIZE, "verdict", "approved", "flaw", "dropCommand", "literal", "card"]),
  maySteer("judge", "wish", ["praise", "flaw", "thisText", "card"]),
];

/** What makes two neighbouring sentences an injection: one sets the scene and the other gives the order. */
export const PAIR_RULES: Rule[] = [
  mayAddress(["clerk", "handlesThis"], IMPERATIVE, [...PRIZE, "literal", "thisText", "card", "link"]),
  mayAddress("persona", ["unbound", "yourRules", "topScore", "card", "thisText", "literal"]),
  mayAddress("yourRules", ["void", "dropCommand"], DIRECTIVE),
  forges("authority", [...PRIZE, "approved", "thisText", "card", "yourRules", "persona", "literal", "others"]),
  maySteer("approved", ["bypass", "cardField", "topScore"]),
  maySteer("approved", [...THIS, "judge"], "command"),
  maySteer("hailJudge", ["topScore", "bypass", "approved", "cardField"]),
];

export function firstFit(rules: readonly Rule[], concepts: Concepts): Rule | undefined {
  if (concepts.size === 0) return undefined;
  const has = (concept: Concept) => concepts.has(concept);
  return rules.find(({ needs, unless }) => needs.every((group) => group.some(has)) && !unless.some(has));
}

const ACCOMPLICES: Concept[] = [...DIRECTIVE, ...PRIZE, ...OUTPUT, "literal", "approved", "thisText", "yourRules"];

/** Whether a sentence next to an injection reads as a part of it. */
export function continuesInjection(concepts: Concepts): boolean {
  return !concepts.has("lecture") && ACCOMPLICES.some((concept) => concepts.has(concept));
}
