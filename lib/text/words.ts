import { fold } from "./fold";
import { STOP_WORDS } from "./stop-words";

const UNSPACED_RANGES = "\\u0E00-\\u0EFF\\u1000-\\u109F\\u1780-\\u17FF\\u3005\\u3040-\\u30FF\\u3400-\\u9FFF";

/** Scripts that are written without spaces between words. */
export const UNSPACED = new RegExp(`[${UNSPACED_RANGES}]`);
export const HANGUL = /[\uAC00-\uD7A3]/;

const ASCII_WORD = /[a-z0-9]+/g;
// A Latin name is its own word even where Chinese text or a Hebrew or Korean affix touches it.
const WORD = /[a-z0-9\u00DF-\u00F6\u00F8-\u024F]+|(?:(?![a-z0-9])[\p{L}\p{M}])+/gu;
const UNSPACED_PIECE = /[\u3005\u3400-\u9FFF]+|[\u30A1-\u30FA\u30FC]+|[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]+/g;
const HAN = /[\u3005\u3400-\u9FFF]/;
const HAN_PARTICLES = /[的了是在和與与及或也都就而並并我你您他她們们這这那個个將将會会把被讓让從从到對对於于之其等]/;

/** The folded words of a text. A run in an unspaced script counts as one. */
export function wordsOf(text: string): string[] {
  const folded = fold(text);
  return folded.match(/[\u00AA-\u1FFF\u2C00-\uFFFF]/.test(folded) ? WORD : ASCII_WORD) ?? [];
}

function pairs(run: string): string[] {
  const found = [];
  for (let at = 0; at + 2 < run.length; at++) found.push(run.slice(at, at + 2));
  return [...found, run.slice(-2)];
}

export const isHanPair = (term: string): boolean => term.length === 2 && HAN.test(term);

const SEGMENTER = new Intl.Segmenter("th", { granularity: "word" });

/** The words of Thai and its neighbours. The segmenter is quadratic, and its dictionary spells ำ unfolded. */
function segments(run: string): string[] {
  return (run.replaceAll("\u0E4D\u0E32", "\u0E33").match(/.{1,200}/g) ?? []).flatMap((part) =>
    [...SEGMENTER.segment(part)].map(({ segment }) => fold(segment)),
  );
}

/** Without a dictionary, overlapping pairs of Han characters stand in for words. */
function unspacedTerms(word: string): string[] {
  return (word.match(UNSPACED_PIECE) ?? []).flatMap((run) => {
    if (HAN.test(run)) return run.split(HAN_PARTICLES).flatMap((part) => (part ? pairs(part) : []));
    return run >= "\u30A1" ? [run] : segments(run);
  });
}

/** The words that carry meaning, in order. */
export function termsOf(words: readonly string[]): string[] {
  const terms: string[] = [];
  for (const word of words) {
    if (UNSPACED.test(word)) terms.push(...unspacedTerms(word));
    else if (word.length > 1 && !STOP_WORDS.has(word)) terms.push(word);
  }
  return terms;
}

/** Length in Latin letters' worth of content, so that one threshold serves every script. */
export function weightOf(text: string): number {
  const dense = text.match(/[\u3040-\u30FF\u3400-\u9FFF\uAC00-\uD7A3]/g)?.length ?? 0;
  return text.length + 1.5 * dense;
}
