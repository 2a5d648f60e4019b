import { endsInAbbreviation } from "./abbreviations";
import { splitBlocks, type Span } from "./blocks";

export interface Sentence {
  /** The slice from `start` to `end`, with white space collapsed and nothing else changed. */
  text: string;
  start: number;
  end: number;
}

// Intl.Segmenter is quadratic on long strings in Node 20, breaks at hard wraps and knows no abbreviations.
const STOP = /[.!?…؟۔।॥։።။។]+(?:["'”’»“)\]*_]| »){0,4}|[。！？｡]+[」』”’）)】*]{0,4}|(?<=[ก-๛])(?= [ก-ฮเ-ไ])/g;
const FULL_WIDTH_STOP = /^[。！？｡]/;
/** A stop inside a short aside or quotation does not end the sentence around it. */
const ENCLOSED =
  /\([^()]{1,160}\)|\[[^[\]]{1,160}\]|（[^（）]{1,80}）|「[^「」]{1,80}」|[“„«][^“”„«»]{1,100}[”“»]|\B"\b[^"]{1,100}"/g;
const HTML_BREAK = /<(?:br ?\/?|\/(?:p|li|h[1-6]|div))>|(?=<(?:p|li|h[1-6])>)/gi;
/** List items that lost their line breaks on the way through some form. */
const RUN_IN_BULLET = /\s(?=[•●▪]|[-*]\s)/g;
const FORGOTTEN_SPACE = /^(?:In|This|The|These|We|It|You|But|Our|By|As|If|At|For|With|I|A|[А-Я][а-я]+)[ ,'’]/;
/** Thai has no full stop: a space ends a sentence, but also a phrase, so short runs stay together. */
const SHORTEST_THAI_SENTENCE = 80;
const THAI_CONTINUES = /^ (?:และ|หรือ|ซึ่ง|ที่|โดย|เพื่อ|ของ|ก็|ว่า|ให้|ได้|ใน|กับ|เช่น)/;

function endsSentence(before: string, stop: string, after: string): boolean {
  if (stop === "") return before.length >= SHORTEST_THAI_SENTENCE && !THAI_CONTINUES.test(after);
  if (FULL_WIDTH_STOP.test(stop))
    return !/^[とっ、，]/.test(after) && !(/[」）]$/.test(stop) && /^[やをのがにはで的]/.test(after));
  if (/^\S/.test(after)) {
    if (/^[\u3040-\u9FFF]/.test(after)) return /[\u3040-\u9FFF]$/.test(before) && /^[!?]/.test(stop);
    if (/^[!?]/.test(stop) && /\p{Ll}{2}$/u.test(before) && /^\p{Lu}\p{Ll}+ /u.test(after)) return true;
    return (/\p{Ll}{3}$/u.test(before) && FORGOTTEN_SPACE.test(after)) || (stop === "." && /니다$/.test(before));
  }
  if (/^\s+[,;)»]/.test(after)) return false;
  if (/^[!?]\)$/.test(stop) && !/^\s+\p{Lu}/u.test(after)) return false;
  // Names such as "pandas" open sentences too, and abbreviations are seldom as long as five letters.
  if (/^\s+\p{Ll}/u.test(after) && !(/^[.?]$/.test(stop) && /\p{L}{5}$/u.test(before))) return false;
  return !(stop === "." && endsInAbbreviation(before, after));
}

function stopsIn(text: string): number[] {
  const enclosed = [...text.matchAll(ENCLOSED)];
  const cuts = [];
  let next = 0;
  for (const { 0: stop, index } of text.matchAll(STOP)) {
    const end = index + stop.length;
    while (enclosed[next] && enclosed[next]!.index + enclosed[next]![0].length <= end) next++;
    if (enclosed[next] && enclosed[next]!.index < index) continue;
    const before = text.slice(Math.max(cuts.at(-1) ?? 0, index - SHORTEST_THAI_SENTENCE), index);
    if (endsSentence(before, stop, text.slice(end, end + 40))) cuts.push(end);
  }
  return cuts;
}

function runInBullets(text: string): number[] {
  const bullets = [...text.matchAll(RUN_IN_BULLET)].map(({ index }) => index);
  const first = bullets.findIndex((at) => /[:：•●▪]/.test(text.slice(at - 1, at + 2)));
  return first >= 0 && bullets.length - first >= 2 ? bullets.slice(first) : [];
}

function splitBlock(abstract: string, block: Span): Span[] {
  const text = abstract.slice(block.start, block.end);
  const tags = [...text.matchAll(HTML_BREAK)].map(({ 0: tag, index }) => index + tag.length);
  const cuts = [0, ...stopsIn(text), ...runInBullets(text), ...tags, text.length].sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => ({ start: block.start + cuts[at]!, end: block.start + end }));
}

const WHITE_SPACE = /\p{White_Space}/u;

/** Splits an abstract into sentences, headings and list items. Only white space falls between them. */
export function splitSentences(abstract: string): Sentence[] {
  return splitBlocks(abstract)
    .flatMap((block) => splitBlock(abstract, block))
    .flatMap(({ start, end }) => {
      while (start < end && WHITE_SPACE.test(abstract[start]!)) start++;
      while (start < end && WHITE_SPACE.test(abstract[end - 1]!)) end--;
      return start < end ? [{ text: abstract.slice(start, end).replace(/\p{White_Space}+/gu, " "), start, end }] : [];
    });
}
