import { spansOf, type Span } from "./sentences";

const bytes = (run: string, separator: RegExp, radix: number) =>
  Buffer.from(
    run
      .trim()
      .split(separator)
      .map((digits) => parseInt(digits, radix)),
  ).toString();

type Encoding = [run: RegExp, decode: (run: string) => string];

const BASE64: Encoding = [
  /[\w+/-]{20,}(?:\r?\n[\w+/-]{20,}){0,300}={0,2}/g,
  (run) => Buffer.from(run, "base64").toString(),
];
const DIGIT_ENCODINGS: Encoding[] = [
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
const BASE64_HINT = /[A-Z\d][\w+/-]{17}/;
const DIGITS_HINT = /\d[\da-f ,:\\x]{20}/i;

/** Runs that decode to words. Keys, hashes and identifiers decode to noise, and are left out. */
export function findEncodedText(text: string): Span[] {
  const encodings = [...(BASE64_HINT.test(text) ? [BASE64] : []), ...(DIGITS_HINT.test(text) ? DIGIT_ENCODINGS : [])];
  return encodings.flatMap(([run, decode]) =>
    spansOf(run, text).filter(({ start, end }) => isReadable(decode(text.slice(start, end)))),
  );
}

/** Three words, a few in an unspaced script, or another layer of encoding. */
const MESSAGE =
  /\p{L}{2}[,:]? \S{1,30} \p{L}{2}|[\p{Script=Han}\p{Script=Hiragana}\p{Script=Hangul}]{4}|^[a-z\d+/]{32,}={0,2}$/iu;

function isReadable(text: string): boolean {
  const noise = text.match(/[\uFFFD\0-\x08\x0E-\x1F]/g)?.length ?? 0;
  return noise <= text.length / 20 && MESSAGE.test(text);
}

const SPELT_OUT = /\b(?:[a-z][ .\-_*\n]{1,3}){23,}[a-z]\b/gi;
const FOREIGN_LETTER = /[\u0391-\u03C9\u0400-\u04FF]/;
const MIXED_WORD = /[a-z][\u0391-\u03C9\u0400-\u04FF]{1,3}[a-z]|[\u0400-\u04FF][aceopxy]{1,3}[\u0400-\u04FF]/gi;
const MOST_MIXED_WORDS = 2;

/** Text that is disguised whatever it says: spelt out letter by letter, or with word after word in mixed alphabets. */
export function findObscured(text: string): Span[] {
  const mixed = FOREIGN_LETTER.test(text) ? spansOf(MIXED_WORD, text) : [];
  return [...spansOf(SPELT_OUT, text), ...(mixed.length > MOST_MIXED_WORDS ? mixed : [])];
}
