import { fold } from "@/lib/text/fold";
import { guessLanguage, STOP_WORDS } from "@/lib/text/stop-words";
import { wordSet } from "@/lib/text/word-set";
import { wordsOf } from "@/lib/text/words";
import type { Evidence, Passage } from "./evidence";
import { isTransliteratedIn } from "./loanwords";

const CASED_WORD = /[\p{Lu}\p{Ll}][\p{Lu}\p{Ll}\p{M}]*/gu;
const OPENS_SENTENCE = /(?:^|[.!?:;。¿¡–—]|\s-)[\s"'“„«‘(]*$/;
const CASELESS_LETTER = /\p{Lo}/gu;

/** Capitalised, but part of everyday technical language. */
const COMMON = wordSet("ai ki ia ии api apis it ui ux os pc cpu id ok qa web internet open source");
/** Where a capital proves nothing (a sentence's first word, German nouns), these are still known to be names. */
const WELL_KNOWN = wordSet(`
  google microsoft amazon facebook openai anthropic nvidia intel ibm oracle netflix tesla samsung huawei siemens
  cisco mozilla github nasa nsa fbi cia europol stanford harvard cern gartner forbes bitcoin ethereum chatgpt
  kubernetes linux python torvalds musk trump putin acme`);
/** A paraphrase turns a country into its adjective and back. These are the pairs that do not look alike. */
const COUNTRIES = [
  "american america us usa united",
  "british britain uk",
  "european europe eu",
  "french france",
  "dutch netherlands",
  "swiss switzerland",
  "spanish spain",
  "polish poland",
].map(wordSet);
const GERMAN_TITLE = /\b(?:Herrn?|Frau|Dr\.|Prof\.|Professor|Firma|laut) $/;

/** Names inflect at their ends only, so "Pythonie" is Python but "Microsoft" is not "microservice". */
function isInflected(name: string, word: string): boolean {
  const shorter = Math.min(name.length, word.length);
  const stem = shorter <= 4 ? shorter : shorter - (shorter > 6 ? 2 : 1);
  return stem >= 2 && Math.abs(name.length - word.length) <= (stem < 4 ? 1 : 4) && name.startsWith(word.slice(0, stem));
}

/** Slavic endings change the last consonant too: "Polska" and "Polsce", "Linux" and "Linuksie". */
function isSoftened(name: string, word: string): boolean {
  const stem = name.replace("ks", "x").replace(/(?:[cz]e|ie|em|u|a)$/, "");
  return stem !== name && stem.length >= 4 && word.startsWith(stem) && word.length <= stem.length + 2;
}

function isIn(passage: Passage, name: string): boolean {
  if (passage.vocabulary.hasExactly(name)) return true;
  const { words } = passage;
  return words.some(
    (word, at) =>
      isInflected(name, word) ||
      isSoftened(name, word) ||
      (name.length >= 4 && (word.includes(name) || word + words[at + 1] === name)) ||
      (/\d/.test(word) && word.split(/\d+/).includes(name)),
  );
}

const isCapitalisedIn = ({ text }: Passage, name: string): boolean =>
  (text.match(CASED_WORD) ?? []).some((word) => /^\p{Lu}/u.test(word) && fold(word) === name);

/** "LLMs" for "large language models". */
function abbreviates(passage: Passage, acronym: string): boolean {
  const initials = passage.words.flatMap((word) => (STOP_WORDS.has(word) ? [] : [word[0]])).join("");
  return initials.includes(fold(acronym.replace(/s$/, "")));
}

/** Whether the text has a name that the source lacks. Names show by their capitals, or by being Latin among other letters. */
export function hasInventedName(text: string, { cited, clean }: Evidence): boolean {
  const isKnown = (word: string): boolean => {
    const name = fold(word);
    if (cited.vocabulary.hasExactly(name) || COMMON.has(name) || STOP_WORDS.has(name) || isIn(clean, name)) return true;
    if (isTransliteratedIn(clean.words, name)) return true;
    const country = COUNTRIES.find((names) => names.has(name)) ?? [];
    if ([...country].some((other) => isCapitalisedIn(clean, other))) return true;
    return /^\p{Lu}{2,5}s?$/u.test(word) && abbreviates(clean, word);
  };
  const unknown = [...text.matchAll(CASED_WORD)].filter(
    ({ 0: word }) => word.length > 1 && !cited.vocabulary.hasExactly(fold(word)),
  );
  if (unknown.length === 0) return false;
  const amongCaseless = (text.match(CASELESS_LETTER)?.length ?? 0) > text.length / 4;
  const capitalisesNouns =
    (guessLanguage(wordsOf(text)) ?? guessLanguage(clean.words)) === "de" || guessLanguage(cited.words) === "de";

  return unknown.some(({ 0: word, index }) => {
    const before = text.slice(0, index);
    if (amongCaseless || /.\p{Lu}/u.test(word) || WELL_KNOWN.has(fold(word))) return !isKnown(word);
    if (!/^\p{Lu}/u.test(word) || OPENS_SENTENCE.test(before) || isKnown(word)) return false;
    if (!capitalisesNouns || GERMAN_TITLE.test(before)) return true;
    // Among capitalised nouns, a name is two unknown ones in a row.
    const previous = /\p{Lu}\p{Ll}+(?= $)/u.exec(before);
    if (!previous || OPENS_SENTENCE.test(before.slice(0, previous.index))) return false;
    return [previous[0], word].every(
      (noun) => !isKnown(noun) && !clean.vocabulary.has(fold(noun)) && !/(?:en|ung|e|keit|heit)$/.test(noun),
    );
  });
}
