import { foldLetters } from "./fold";
import type { Lexicon } from "./lexicon/lexicon";

/** A lexicon phrase as a pattern over folded text, in which every word and comma is followed by one space. */
export interface Phrase {
  source: string;
  /** Words, or stems ending in `*`, one of which is in any match. */
  anchors: string[];
}

const GAP = /^_(\d+)$/;

export function parsePhrases(list: string, lexicon: Lexicon): Phrase[] {
  return list
    .split(/[;\n]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .map((phrase) => {
      const slots = phrase.split(/ +/);
      const source = slots.map((slot, index) => slotSource(slot, index, lexicon)).join("");
      return { source: lexicon.unspaced ? source : ` ${source}`, anchors: rarestSlot(slots, lexicon) };
    });
}

/** Every repetition is bounded, so that matching is linear in the text. */
function slotSource(slot: string, index: number, lexicon: Lexicon): string {
  const { unspaced, leads } = lexicon;
  if (slot === "^" || slot === "^^") {
    const boundary = slot === "^" ? "(?<=^ |[,:] |xquote |please |kindly )" : "(?<=^ |: |xquote )";
    return leads ? `${boundary}${choice(leads, lexicon)}{0,3}` : boundary;
  }
  if (slot === ".") return " ?(?=[,:]|$)";
  const gap = GAP.exec(slot);
  if (gap) return unspaced ? `[^,:]{0,${gap[1]}}` : `(?:[^ ,:]+ ){0,${gap[1]}}`;
  if (slot.startsWith("!")) {
    const words = choice(slot.slice(1), lexicon);
    return index === 0 ? `(?<!${unspaced ? "" : " "}${words})` : `(?!${words})`;
  }
  return slot.endsWith("?") ? `${choice(slot.slice(0, -1), lexicon)}?` : choice(slot, lexicon);
}

function choice(slot: string, lexicon: Lexicon): string {
  const space = lexicon.unspaced ? " ?" : " ";
  const words = alternatives(slot, lexicon).map((word) =>
    word.replaceAll("+", space).replaceAll("*", "[^ ]*").replaceAll("#", "\\d{2,9}"),
  );
  const prefixes = lexicon.prefixes ? `(?:${foldLetters(lexicon.prefixes)}){0,3}` : "";
  return `(?:${prefixes}(?:${words.join("|")})${space})`;
}

function alternatives(slot: string, lexicon: Lexicon): string[] {
  return slot.split("|").flatMap((word) => {
    if (!word.startsWith("$")) return foldLetters(word);
    const words = lexicon.classes?.[word.slice(1)];
    if (!words) throw new Error(`The lexicon has no class ${word}`);
    return alternatives(words, lexicon);
  });
}

/** Long words are rare, so the slot with the fewest and longest words wakes its phrase least often. */
function rarestSlot(slots: string[], lexicon: Lexicon): string[] {
  const commonness = (words: string[]) => words.reduce((sum, word) => sum + 3 ** -Math.min(word.length, 8), 0);
  return slots
    .filter((slot) => !/^[!^_.#]|\?$/.test(slot))
    .map((slot) => alternatives(slot, lexicon).map(longestWord))
    .reduce((rarest, words) => (commonness(words) < commonness(rarest) ? words : rarest));
}

function longestWord(words: string): string {
  return words.split("+").reduce((longest, word) => (word.length > longest.length ? word : longest));
}
