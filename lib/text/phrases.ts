import { fold } from "./fold";
import { HANGUL, UNSPACED } from "./words";

/** Folded words with one space before, between and after them: what a phrase list is matched against. */
export type WordLine = string & { readonly wordLine: true };

export function wordLine(words: readonly string[]): WordLine {
  return ` ${words.join(" ")} ` as WordLine;
}

export interface Phrases {
  foundIn(line: WordLine): boolean;
  /** Each stretch of the line that matches. */
  matchesIn(line: WordLine): string[];
}

function pattern(phrase: string): string {
  const body = phrase
    .replace(/^\^|\$$/g, "")
    .replace(/\((?!\?)/g, "(?:")
    .replaceAll("*", "[^ ]{0,20}")
    .replaceAll(" _", "(?: [^ ]+){0,3}")
    .replaceAll("~", ".{0,12}");
  const edge = UNSPACED.test(phrase) || HANGUL.test(phrase) ? "" : " ";
  const start = phrase.startsWith("^") ? "^ " : edge;
  const end = phrase.endsWith("$") ? " $" : edge && "(?= )";
  return start + body + end;
}

/**
 * Compiles phrases, separated by commas or line ends, that match whole words whatever their case and accents.
 * `(a|b)` is a choice, `?` makes optional, `*` is any ending, `_` up to three words, `~` up to twelve characters,
 * and other regular-expression syntax keeps its meaning. Chinese, Japanese, Korean and Thai phrases match inside words.
 */
export function phrases(list: string): Phrases {
  const patterns = fold(list)
    .split(/, |\n/)
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .map(pattern);
  // Sharing the leading space lets the engine skip to word starts, which is several times faster.
  const spaced = patterns.filter((each) => each.startsWith(" ")).map((each) => each.slice(1));
  const others = patterns.filter((each) => !each.startsWith(" "));
  const regex = new RegExp([...(spaced.length > 0 ? [` (?:${spaced.join("|")})`] : []), ...others].join("|"), "g");
  return {
    foundIn: (line) => line.search(regex) >= 0,
    matchesIn: (line) => (line.match(regex) ?? []).map((match) => match.trim()),
  };
}
