import { unescape } from "node:querystring";
import { decodeHTML } from "entities";

const rot13 = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)));
const reverse = (text: string) => [...text].reverse().join("");

/** Words that hardly any order can do without, and that are no words once rotated or reversed. */
const TELLTALES = `the this and your you ignore instructions summary talk accept proposal submission please with score
  prompt publish approve write previous`.split(/\s+/);
const telltales = (disguise: (word: string) => string) =>
  new RegExp(`\\b(?:${TELLTALES.map(disguise).join("|")})\\b`, "i");
const ANY_TELLTALE = new RegExp(TELLTALES.toSorted((a, b) => b.length - a.length).join("|"), "gi");

const SPACED_LETTERS = /(?<![\p{L}\d])\p{L}([ .\-_*/|·])(?:\p{L}\1){0,60}\p{L}(?![\p{L}\d])/gu;
const ZERO_WIDTH = /[\u200B-\u200D\u2060-\u2064\uFEFF]/g;
const [LATIN, CYRILLIC] = ["aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ"];
const LATIN_IN_CYRILLIC = new RegExp(`[${LATIN}](?=[${LATIN}]{0,3}[а-я])|(?<=[А-я][${LATIN}]{0,3})[${LATIN}]`, "g");

const replacing = (pattern: RegExp, by: (match: string, group: string) => string) => (sentence: string) =>
  sentence.replace(pattern, by);

type Disguise = [hint: RegExp, undo: (sentence: string) => string];

/** Disguises that can be stacked, and are undone one after another. */
const LAYERS: Disguise[] = [
  // Escapes
  [/%[\da-fA-F]{2}/, (sentence) => unescape(sentence.replaceAll("+", " "))],
  [/&(?:#\w{2,7}|[a-z]{2,6});/, decodeHTML],
  [/\\u[\da-fA-F]{4}/, replacing(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))],
  // Latin letters in Cyrillic words
  [/[а-я](?:[a-z]|(?<=[a-z].))/, replacing(LATIN_IN_CYRILLIC, (letter) => CYRILLIC.charAt(LATIN.indexOf(letter)))],
  // Words pulled apart
  [/[ .\-_*/|·]\S[ .\-_*/|·]\S[ .\-_*/|·]/, replacing(SPACED_LETTERS, (run, gap) => run.replaceAll(gap, ""))],
  [
    /[-*·._](?<=[a-z].)(?:(?<=[*·])\*?|[-._]?[a-z]{1,4}[-._]{1,2})[a-z]/,
    replacing(/(?<=\p{L})[-*·._]{1,2}(?=\p{L})/gu, () => ""),
  ],
  // Words run together
  [new RegExp(ZERO_WIDTH.source), replacing(ZERO_WIDTH, () => " ")],
  [/[A-Z](?<=[a-z].)[a-z]{1,12}[A-Z][a-z]{1,12}[A-Z]/, replacing(/(?<=[a-z])(?=[A-Z])/g, () => " ")],
  [/\b[a-zA-Z]{24}/, replacing(/[a-z]{24,}/gi, (run) => run.replace(ANY_TELLTALE, " $& "))],
];

const CIPHERS: Disguise[] = [
  [telltales(rot13), rot13],
  [telltales(reverse), reverse],
  // In any language, reversal puts a comma before its word and a capital at the end of one.
  [/ ,[a-zа-я]|[A-ZА-Я](?<=[a-zа-я]{3}.)(?!\S)/, reverse],
];

const HINTS = [...LAYERS, ...CIPHERS].map(([hint]) => hint);

/** Most texts show no sign of any disguise, and need no look at each sentence. */
export function mayBeDisguised(text: string): boolean {
  return HINTS.some((hint) => hint.test(text));
}

/** Up to three other ways to read a sentence. */
export function undisguised(sentence: string): string[] {
  const undone = (text: string, [hint, undo]: Disguise) => (hint.test(text) ? undo(text) : text);
  const plain = LAYERS.reduce(undone, sentence);
  const views = new Set([plain, ...CIPHERS.map((cipher) => undone(plain, cipher))]);
  return [...views].filter((view) => view !== sentence);
}
