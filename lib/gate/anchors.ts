import type { Lexicon } from "./lexicon/lexicon";
import { alternatives } from "./phrase";

/** A cheap test that spares most sentences a phrase's pattern: every match holds one of the phrase's anchors. */
export interface Anchor {
  /** A word, or a stem ending in `*`. */
  word: string;
  /** The word is the whole phrase, so no pattern is needed. */
  whole: boolean;
  /** The word starts a clause. */
  opens: boolean;
  /** The `onset` that the word before it, and the word after it, must have; null where any will do. */
  before: ReadonlySet<number> | null;
  after: ReadonlySet<number> | null;
  /** For each other slot that must be filled, the onsets of which the sentence needs one. */
  elsewhere: readonly ReadonlySet<number>[];
}

/** A word's first three letters as a small number, which is quicker to look up than a string. */
export function onset(word: string): number {
  return ((word.charCodeAt(0) & 1023) << 20) | ((word.charCodeAt(1) & 1023) << 10) | (word.charCodeAt(2) & 1023);
}

/** A stem too short to tell the onset of its words. */
export function isShortStem(word: string): boolean {
  return word.slice(0, 3).includes("*");
}

const COMMON_WORDS = new Set(
  `the a an this that these your you our we i it its is are be to of for in on with as and or not no what how will can
  have from by about when talk session using , :`.split(/\s+/),
);

/** A guess at how often a word turns up: long words are rare. */
function frequency(word: string): number {
  return COMMON_WORDS.has(word) ? 1 : 1.5 ** -Math.min(word.length, 10) / 10;
}

const NOT_WORDS = /^[!^_.#]/;

/** The words of the slot that is likely to wake the phrase least often. */
export function anchorsOf(slots: string[], lexicon: Lexicon): Anchor[] {
  const choices = slots.map((slot) =>
    NOT_WORDS.test(slot) ? null : alternatives(slot.replace(/\?$/, ""), lexicon).map((words) => words.split("+")),
  );
  const neighbours = (at: number, step: 1 | -1): string[] | null => {
    const edges = choices[at]?.map((words) => words.at(step === 1 ? 0 : -1)!);
    const further = edges && slots[at]!.endsWith("?") ? neighbours(at + step, step) : [];
    return edges && further ? [...edges, ...further] : null;
  };
  const opensAt = (at: number) => at === 1 && slots[0]!.startsWith("^");
  const rarest = (words: string[]) => words.reduce((best, word) => (frequency(word) < frequency(best) ? word : best));
  const cost = (at: number) =>
    choices[at] && !slots[at]!.endsWith("?")
      ? choices[at].reduce((sum, words) => sum + frequency(rarest(words)), 0) / (opensAt(at) ? 10 : 1)
      : Infinity;

  const at = [...slots.keys()].reduce((best, next) => (cost(next) < cost(best) ? next : best));
  const [before, after] = [onsets(neighbours(at - 1, -1)), onsets(neighbours(at + 1, 1))];
  const elsewhere = choices
    .map((options, other) =>
      options && other !== at && !slots[other]!.endsWith("?") ? onsets(options.map(rarest)) : null,
    )
    .filter((needed) => needed !== null);
  return choices[at]!.map((words) => {
    const position = opensAt(at) ? 0 : words.indexOf(rarest(words));
    return {
      word: words[position]!,
      whole: slots.length === 1 && words.length === 1,
      opens: opensAt(at),
      elsewhere,
      before: position > 0 ? onsets([words[position - 1]!]) : before,
      after: position < words.length - 1 ? onsets([words[position + 1]!]) : after,
    };
  });
}

function onsets(words: string[] | null): Set<number> | null {
  return words && !words.some(isShortStem) ? new Set(words.map(onset)) : null;
}
