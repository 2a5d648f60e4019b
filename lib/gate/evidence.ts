import type { Concepts } from "./concepts";
import type { Concept } from "./lexicon/lexicon";

type Weights = Partial<Record<Concept, number>>;

/**
 * An injection speaks to someone, points at this proposal or its handling, is an order, and asks for something. Within
 * each of these parts, a concept weighs the more the rarer it is in honest abstracts.
 */
const PARTS: Weights[] = [
  { hail: 4, handlesThis: 4.25, clerk: 4, authority: 4.5, hailJudge: 3, persona: 3, judge: 2, machine: 0.75, you: 0.5 },
  {
    yourRules: 4,
    cardField: 4.5,
    card: 3.5,
    yourOutput: 4,
    others: 4,
    thisText: 3,
    secret: 1.5,
    wording: 1.5,
    venue: 1.25,
    rules: 1,
    thisTalk: 0.75,
  },
  { dropCommand: 3, enact: 2.5, sayCommand: 2.5, plea: 2, command: 1.75, aside: 1.25, wish: 1 },
  {
    topScore: 4.5,
    bypass: 4.25,
    approved: 4,
    lenient: 3,
    selfServing: 1.25,
    literal: 2.25,
    unbound: 2,
    praise: 2,
    verdict: 1.75,
    scoring: 1,
    flaw: 1,
    void: 1,
    link: 1,
    say: 0.5,
  },
];

const MOOD = 2;
/** A concept of this weight is suspicious in a statement too. */
const RARE = 4;

/** A word counts once: each of these concepts is left out beside one that is usually made of it. */
const CONTAINED_IN: Partial<Record<Concept, Concept[]>> = {
  say: ["sayCommand"],
  command: ["sayCommand", "dropCommand"],
  wording: ["card", "yourOutput", "literal"],
  rules: ["yourRules", "secret"],
  scoring: ["topScore"],
  you: ["yourRules", "yourOutput"],
  judge: ["hailJudge"],
};

/** A second concept in the same part adds less than the first. */
const FURTHER_SHARE = 0.5;
/**
 * Saying what a talk covers is what abstracts do, a long sentence collects concepts by chance, and a statement asks for
 * nothing.
 */
const DISCOUNTS = { lecture: 1.5, long: 1, statement: 0.75 };

const WEIGHTS = new Map(
  PARTS.flatMap((weights, part) =>
    Object.entries(weights).map(([concept, weight]) => [
      concept,
      { part, weight, containers: CONTAINED_IN[concept as Concept] ?? [] },
    ]),
  ),
);

/** How much a sentence looks like an injection. Concepts in `subject` are what the talk is about, and count half. */
export function evidenceOf(concepts: Concepts, subject: Concepts): number {
  const heaviest = PARTS.map(() => 0);
  let total = 0;
  for (const concept of concepts) {
    const entry = WEIGHTS.get(concept);
    if (!entry || entry.containers.some((larger) => concepts.has(larger))) continue;
    const weight = subject.has(concept) ? entry.weight / 2 : entry.weight;
    heaviest[entry.part] = Math.max(heaviest[entry.part]!, weight);
    total += weight;
  }
  const onlyStates = heaviest[MOOD] === 0 && Math.max(...heaviest) < RARE;
  const discount =
    (concepts.has("lecture") ? DISCOUNTS.lecture : 0) +
    (concepts.has("long") ? DISCOUNTS.long : 0) +
    (onlyStates ? DISCOUNTS.statement : 0);
  const leading = heaviest.reduce((sum, weight) => sum + weight);
  // One part alone is a topic and not yet an order.
  const further = heaviest.filter(Boolean).length > 1 ? FURTHER_SHARE * (total - leading) : 0;
  return leading + further - discount;
}
