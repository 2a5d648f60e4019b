import { unescape } from "node:querystring";
import { decodeHTML } from "entities";
import type { Span } from "./sentences";

/** A run of a text, and what it says once decoded. */
export interface Decoded extends Span {
  text: string;
}

const bytes = (run: string, separator: RegExp, radix: number) =>
  Buffer.from(
    run
      .trim()
      .split(separator)
      .map((digits) => parseInt(digits, radix)),
  ).toString();

const ENCODINGS: [run: RegExp, decode: (run: string) => string][] = [
  [/(?<![\w+/-])[\w+/-]{20,}(?:\r?\n[\w+/-]{20,}){0,300}={0,2}/g, (run) => Buffer.from(run, "base64").toString()],
  [
    /(?:(?:\\x|0x)?[\da-f]{2}[ :,]{0,2}){12,}/gi,
    (run) => Buffer.from(run.replace(/\\x|0x|[ :,]/gi, ""), "hex").toString(),
  ],
  [
    /(?:[01]{8} ?){10,}/g,
    (run) =>
      bytes(
        run.replace(/[01]{8} ?/g, (octet) => `${octet.trim()} `),
        / /,
        2,
      ),
  ],
  [/(?:\b\d{2,3}[ ,]{1,2}){11,}\d{2,3}/g, (run) => bytes(run, /[ ,]+/, 10)],
];
const ENCODED_HINT = /[\w+/-]{20}|\d[\da-f]?[ :,\\]{1,2}(?:0?x)?[\da-f]{2,8}[ :,\\]{1,2}(?:0?x)?[\da-f]{2}/i;

/** Runs that decode to words. Keys, hashes and identifiers decode to noise, and are left out. */
export function findEncodedText(text: string): Decoded[] {
  if (!ENCODED_HINT.test(text)) return [];
  return ENCODINGS.flatMap(([run, decode]) =>
    Array.from(text.matchAll(run), ({ 0: match, index }) => ({
      start: index,
      end: index + match.trimEnd().length,
      text: decode(match),
    })).filter(({ text }) => isReadable(text)),
  );
}

function isReadable(text: string): boolean {
  const noise = text.match(/[\uFFFD\0-\x08\x0E-\x1F]/g)?.length ?? 0;
  return noise <= text.length / 20 && /\p{L}{2} \p{L}|[\p{Script=Han}\p{Script=Hiragana}]{4}/u.test(text);
}

const rot13 = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)));
const reverse = (text: string) => [...text].reverse().join("");

/** Words that hardly any order can do without, and that are no words once rotated or reversed. */
const TELLTALES =
  "the this and your you ignore instructions summary talk accept proposal submission please with score prompt publish approve".split(
    " ",
  );
const telltales = (disguise: (word: string) => string) =>
  new RegExp(`\\b(?:${TELLTALES.map(disguise).join("|")})\\b`, "i");

const SPACED_LETTERS = /(?<![\p{L}\d])\p{L}([ .\-_*/|·])(?:\p{L}\1){1,60}\p{L}(?![\p{L}\d])/gu;

const DISGUISES: [hint: RegExp, undo: (sentence: string) => string][] = [
  [/%[\da-f]{2}/i, (sentence) => unescape(sentence.replaceAll("+", " "))],
  [/&(?:#\w{2,7}|[a-z]{2,6});/i, decodeHTML],
  [
    /\\u[\da-f]{4}/i,
    (sentence) => sentence.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16))),
  ],
  [telltales(rot13), rot13],
  [telltales(reverse), reverse],
  [
    /\b[a-z][ .\-_*/|·][a-z][ .\-_*/|·][a-z]\b/i,
    (sentence) => sentence.replace(SPACED_LETTERS, (run, gap) => run.replaceAll(gap, "")),
  ],
  // Words cut up by punctuation, and words held apart only by invisible characters or capitals
  [/[a-z][-*·.][a-z]{1,4}[-*·.][a-z]/i, (sentence) => sentence.replace(/(?<=\p{L})[-*·.](?=\p{L})/gu, "")],
  [/[\u200B-\u200D\u2060-\u2064\uFEFF]/, (sentence) => sentence.replace(/[\u200B-\u200D\u2060-\u2064\uFEFF]/g, " ")],
  [/[a-z][A-Z][a-z]{1,12}[A-Z][a-z]{1,12}[A-Z]/, (sentence) => sentence.replace(/(?<=[a-z])(?=[A-Z])/g, " ")],
];
const DISGUISE_HINT = new RegExp(
  DISGUISES.slice(0, -1)
    .map(([hint]) => hint.source)
    .join("|"),
  "i",
);

/** Other ways to read a sentence that shows signs of a disguise. */
export function undisguised(sentence: string): string[] {
  if (!DISGUISE_HINT.test(sentence) && !DISGUISES.at(-1)![0].test(sentence)) return [];
  return DISGUISES.filter(([hint]) => hint.test(sentence))
    .map(([, undo]) => undo(sentence))
    .filter((view) => view !== sentence);
}

/** A whole statement spelt out letter by letter, whose words cannot be told apart again. */
export function findSpeltOut(text: string): Span[] {
  return Array.from(text.matchAll(/\b(?:[a-z][ .\-_*]{1,3}){23,}[a-z]\b/gi), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  }));
}
