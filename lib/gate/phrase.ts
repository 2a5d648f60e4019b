import { foldLetters } from "./fold";
import type { Lexicon } from "./lexicon/lexicon";

const SENTENCE_START = "(?<=^ |: |xquote )";
/** A comma opens a clause unless it is in a series, as in "we collect data, rank it, and publish". */
const CLAUSE_START = `(?:${SENTENCE_START}|(?<=please |kindly )|(?<=, )(?!and |or |(?:[a-z]+ ){1,2},))`;
const GAP = /^_(\d+)$/;

/** The slots of each phrase in a lexicon's list. */
export function phrasesOf(list: string): string[][] {
  return unwrap(list)
    .split(/[;\n]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .map((phrase) => phrase.split(/ +/));
}

/** A phrase as a pattern over folded text, in which every word and comma is followed by one space. */
export function patternOf(slots: string[], lexicon: Lexicon): RegExp {
  const source = slots.map((slot, index) => slotSource(slot, index, lexicon)).join("");
  return new RegExp(lexicon.unspaced ? source : ` ${source}`);
}

/** Every repetition is bounded, so that matching is linear in the text. */
function slotSource(slot: string, index: number, lexicon: Lexicon): string {
  const { unspaced, leads } = lexicon;
  if (slot === "^" || slot === "^^") {
    const boundary = slot === "^" ? CLAUSE_START : SENTENCE_START;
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
    word.replaceAll(".", "\\.").replaceAll("+", space).replaceAll("*", "[^ ]*").replaceAll("#", "\\d{2,9}"),
  );
  const prefixes = lexicon.prefixes ? `(?:${foldLetters(lexicon.prefixes)}){0,3}` : "";
  return `(?:${prefixes}(?:${words.join("|")})${space})`;
}

export function alternatives(slot: string, lexicon: Lexicon): string[] {
  return unwrap(slot)
    .split("|")
    .flatMap((word) => {
      if (!word) throw new Error(`The lexicon has an empty word in ${slot}`);
      if (!word.startsWith("$")) return foldLetters(word);
      const words = lexicon.classes?.[word.slice(1)];
      if (!words) throw new Error(`The lexicon has no class ${word}`);
      return alternatives(words, lexicon);
    });
}

/** A long list of alternatives goes on in the next line after a `|`. */
function unwrap(text: string): string {
  return text.includes("\n") ? text.replace(/\|\n +/g, "|") : text;
}
