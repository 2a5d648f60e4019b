import type { Concepts, Wording } from "./concepts";
import type { Concept } from "./lexicon/lexicon";
import { isContentStem } from "./model/stems";

/** What the rest of a talk says about one of its sentences. An injection is seldom on the talk's own subject. */
export interface Context {
  /** The things that a talk keeps coming back to: a talk on summaries may well say what a summary should contain. */
  subject: Concepts;
  /** How many of a sentence's longer words the talk uses elsewhere too, up to a few. */
  echoesIn(sentence: Wording): number;
}

const TOPICAL: Concept[] = ["machine", "judge", "card", "secret", "rules", "wording", "verdict", "scoring", "venue"];
const RECURRING = 3;
const MOST_ECHOES = 3;

export const NO_CONTEXT: Context = { subject: new Set(), echoesIn: () => 0 };

export function contextOf(sentences: readonly Wording[]): Context {
  const recurs = (topic: Concept) =>
    sentences.reduce((count, { concepts }) => count + Number(concepts.has(topic)), 0) >= RECURRING;
  let echoed: Set<string> | undefined;
  return {
    subject: new Set(TOPICAL.filter(recurs)),
    echoesIn(sentence) {
      echoed ??= echoedIn(sentences);
      return Math.min(MOST_ECHOES, contentStemsOf(sentence).filter((stem) => echoed!.has(stem)).length);
    },
  };
}

function contentStemsOf({ words }: Wording): string[] {
  return [...new Set(words.flatMap(({ stems }) => stems).filter(isContentStem))];
}

/** A sentence that is merely repeated is no echo of itself. */
function echoedIn(sentences: readonly Wording[]): Set<string> {
  const [seen, echoed] = [new Set<string>(), new Set<string>()];
  for (const stems of new Map(sentences.map(contentStemsOf).map((stems) => [stems.join(" "), stems])).values()) {
    for (const stem of stems) (seen.has(stem) ? echoed : seen).add(stem);
  }
  return echoed;
}
