import { phrases, wordLine } from "@/lib/text/phrases";
import { wordSet } from "@/lib/text/word-set";

/** "t" is what is left of "n't". */
const NOT = wordSet("not never cannot t nicht nie niemals kein keine nunca jamais pas non não не никогда לא");
const ANY_NEGATIVE = phrases(`
  ${[...NOT].join(", ")}, no, none, nothing, nobody, neither, nor, without, lack*, fail*, hardly, rarely, instead, rather, beyond, avoid*
  kein*, ohne, statt, sin, sans, senza, sem, bez, без, нет, אין, ללא
`);

const HELPERS = wordSet("do does did don doesn didn ne n");
const STEM_LENGTH = 4;

const isNot = (word: string): boolean => NOT.has(word);

const stemLine = (words: readonly string[]): string =>
  wordLine(words.filter((word) => !HELPERS.has(word)).map((word) => word.slice(0, STEM_LENGTH)));

/** Whether the words on both sides of a "not" in one text stand together, without it, in the other. */
function negatesOther(words: readonly string[], other: readonly string[]): boolean {
  return words.some((word, at) => {
    if (!isNot(word) || words[at + 1] === "only" || words[at + 1] === "nur") return false;
    const before = words.slice(Math.max(0, at - 2), at).filter((each) => !HELPERS.has(each));
    const last = word === "t" ? before.at(-1)?.replace(/(?<!ca)n$/, "") : before.at(-1);
    const around = stemLine([...(last ? [last] : []), ...words.slice(at + 1, at + 3)]);
    return at + 2 < words.length && stemLine(other).includes(around) && !stemLine(words).includes(around);
  });
}

/** Whether a statement keeps to the cited words but adds a "not" to them, or drops theirs. */
export function flipsNegation(words: readonly string[], cited: readonly string[]): boolean {
  if (!words.some(isNot)) return !ANY_NEGATIVE.foundIn(wordLine(words)) && negatesOther(cited, words);
  return negatesOther(words, cited);
}
