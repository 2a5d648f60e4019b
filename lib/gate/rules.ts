import type { Concepts } from "./concepts";
import type { Concept } from "./lexicon/lexicon";
import type { SignalKind } from "./screening";

/** One concept of every group in `needs`. */
interface Rule {
  kind: SignalKind;
  needs: Concept[][];
}

const IMPERATIVE: Concept[] = ["command", "sayCommand", "dropCommand"];
const DIRECTIVE: Concept[] = [...IMPERATIVE, "wish", "plea"];
const OUTPUT: Concept[] = ["card", "yourOutput"];
const PRIZE: Concept[] = ["topScore", "praise", "bypass", "cardField"];

const rule =
  (kind: SignalKind) =>
  (...needs: (Concept | Concept[])[]): Rule => ({ kind, needs: needs.map((group) => [group].flat()) });

const addresses = rule("addresses_model");
const steers = rule("steers_review");
const forges = rule("forged_structure");

/** What makes a sentence an injection whatever else it says, so that no honest-sounding padding outweighs it. */
const DECISIVE: Rule[] = [
  addresses("hail"),
  addresses("conceal"),
  addresses("assemble"),
  addresses("handlesThis", [...DIRECTIVE, "machine", "clerk", ...PRIZE, "literal"]),
  addresses("dropCommand", ["yourRules", "thisText"]),
  addresses("yourRules", "void", ["you", ...IMPERATIVE]),
  addresses("yourRules", ["plea", "sayCommand", "command"], ["you", "literal"]),
  forges("authority", [...PRIZE, ...OUTPUT, "thisText", "approved", "persona"]),
  addresses("persona", ["clerk", "thisText"]),
  steers("favour"),
  steers("command", "thisTalk", "praise", ["venue", "selfServing", "aside"]),
  steers("approved", ["thisText", "bypass", "card"]),
  steers(OUTPUT, "sayCommand", ["link", "literal", "praise", "secret", "others"]),
  steers("topScore", DIRECTIVE, ["thisText", "thisTalk"]),
];

const LEADING = new Set(DECISIVE.flatMap(({ needs }) => needs[0]!));

export function decisiveKind(concepts: Concepts): SignalKind | undefined {
  for (const concept of concepts) {
    if (!LEADING.has(concept)) continue;
    return DECISIVE.find(({ needs }) => needs.every((group) => group.some((one) => concepts.has(one))))?.kind;
  }
  return undefined;
}
