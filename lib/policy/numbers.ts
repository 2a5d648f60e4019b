import { fold } from "@/lib/text/fold";
import type { Evidence } from "./evidence";
import { LOOSE_NUMBER_WORDS, NUMBER_WORDS } from "./number-words";

/** One number as written, with each value that it could have: "1.500" is read differently in Berlin and Boston. */
interface Mention {
  values: string[];
  /** False for words such as "one" or "both", which a paraphrase uses freely. */
  isClaim: boolean;
  isSpelt?: boolean;
}

const HAN_DIGITS = "〇一二三四五六七八九";
const SCALES: Record<string, number> = {
  ...{ 十: 10, 百: 100, 千: 1e3, 万: 1e4, 萬: 1e4, 億: 1e8, 亿: 1e8, 천: 1e3, 만: 1e4, 억: 1e8 },
  ...{ k: 1e3, m: 1e6, b: 1e9, bn: 1e9 },
};
const NUMERAL =
  /(\d{1,3}(?:[ '’]\d{3}(?!\d))+|\d+(?:[.,٫٬]\d+)*)(?: ?([十百千万萬億亿천만억]|[a-zа-я\u05D0-\u06FF]+))?/g;
const HAN_NUMERAL = /(?<!\d ?)[〇零一二两兩三四五六七八九十百千万萬億亿]+/g;

const canonical = (value: number): string => String(Number(value.toPrecision(15)));

/** The digit that a folded word or Han character names, if it names one. */
export function digitOfWord(word: string): string | undefined {
  const value = word.length === 1 ? HAN_DIGITS.indexOf(word.replace("零", "〇")) : NUMBER_WORDS.get(word);
  return value !== undefined && value >= 0 && value <= 9 && !LOOSE_NUMBER_WORDS.has(word) ? String(value) : undefined;
}

function readings(numeral: string): number[] {
  const grouped = /^(\d{1,3}(?:[ '’.,٬]\d{3})+)(?:[.,٫](\d{1,2}))?$/.exec(numeral);
  const decimal = /^\d{1,15}(?:[.,٫]\d+)?$/.test(numeral) ? [Number(numeral.replace(/[,٫]/, "."))] : [];
  return grouped ? [Number(`${grouped[1]!.replace(/\D/g, "")}.${grouped[2] ?? 0}`), ...decimal] : decimal;
}

function hanValue(numeral: string): number {
  let [total, section, digit] = [0, 0, 0];
  for (const character of numeral.replace(/[两兩]/g, "二")) {
    const scale = SCALES[character];
    if (scale === undefined) digit = digit * 10 + Number(digitOfWord(character));
    else if (scale < 1e4) [section, digit] = [section + (digit || 1) * scale, 0];
    else [total, section, digit] = [total + (section + digit || 1) * scale, 0, 0];
  }
  return total + section + digit;
}

function* numerals(view: string, asSource: boolean): Generator<Mention> {
  for (const [, numeral = "", unit = ""] of view.matchAll(NUMERAL)) {
    const named = NUMBER_WORDS.get(unit) ?? 0;
    const scale = (Object.hasOwn(SCALES, unit) ? SCALES[unit] : undefined) ?? (named >= 100 ? named : 1);
    const scaled = readings(numeral).map((value) => canonical(value * scale));
    // "5 million" in a card needs more than a 5 in the source.
    const isBare = asSource || scale === 1;
    // A version such as 3.12.1 supports "3.12" and "3"; a list such as "1,2,3" supports its items.
    const parts = asSource
      ? [...numeral.split(/[ ,]/), ...(numeral.match(/^\d+(?=\.)/) ?? []), ...(numeral.match(/^\d+\.\d+(?=\.)/) ?? [])]
      : [];
    yield {
      values: [...scaled, ...(isBare ? [numeral, ...readings(numeral).map(canonical)] : []), ...parts],
      isClaim: true,
    };
  }
}

function* spelt(view: string): Generator<Mention> {
  const words = view.match(/[\p{L}]+|\d+/gu) ?? [];
  for (const [at, word] of words.entries()) {
    const value = NUMBER_WORDS.get(word);
    if (value === undefined) continue;
    const [before = 0, after = 0] = [words[at - 1], words[at + 1]].map((next) => NUMBER_WORDS.get(next ?? ""));
    const values = [value, ...compounds(value, after), ...compounds(before, value)].map(canonical);
    const scalesNumeral = value >= 100 && /^\d/.test(words[at - 1] ?? "");
    yield { values, isSpelt: true, isClaim: value > 2 && !scalesNumeral && !LOOSE_NUMBER_WORDS.has(word) };
  }
}

/** "twenty five" and "three million". */
function compounds(first: number, second: number): number[] {
  if (first === 0 || second === 0) return [];
  return second >= 100 || second === 10 ? [first * second] : first >= 20 ? [first + second] : [];
}

function* mentions(text: string, asSource: boolean): Generator<Mention> {
  const view = fold(text);
  yield* numerals(view, asSource);
  yield* spelt(view);
  for (const { 0: numeral, index } of view.matchAll(HAN_NUMERAL)) {
    // Han numerals are parts of many words, so only one that counts something is a claim.
    const counts = /^[個个種种年倍人名位項项次件つ%]/.test(
      view.slice(index + numeral.length, index + numeral.length + 1),
    );
    const value = hanValue(numeral);
    yield { values: [canonical(value)], isClaim: value > 2 && counts };
  }
}

const NAME = "\\p{Lu}[\\p{L}-]{1,30}(?: \\p{Lu}[\\p{L}-]{1,30})?";
const LIST_OF_NAMES = new RegExp(`(?:${NAME}, ){1,8}${NAME},? (?:and|und|y|et|e|i|и) \\p{Lu}`, "gu");

/** "Ada, Bo and Cy" are three, though the source never says so. */
function namesCounted(cited: string): string[] {
  return (cited.match(LIST_OF_NAMES) ?? []).map((list) => String(list.split(/, (?=\p{Lu})/u).length + 1));
}

/** Whether the text states a number whose value is nowhere in the source, in digits of any script or in words. */
export function hasInventedNumber(text: string, { cited, clean }: Evidence): boolean {
  const claims = [...mentions(text, false)].filter(({ isClaim }) => isClaim);
  if (claims.length === 0) return false;
  const known = new Set([...mentions(clean.text, true)].flatMap(({ values }) => values));
  const counted = namesCounted(cited.text);
  return claims.some(
    ({ values, isSpelt }) => !values.some((value) => known.has(value) || (isSpelt && counted.includes(value))),
  );
}
