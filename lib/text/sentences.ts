import { endsInAbbreviation } from "./abbreviations";
import { splitBlocks, type Span } from "./blocks";

export interface Sentence {
  /** The slice from `start` to `end`, with white space collapsed and nothing else changed. */
  text: string;
  start: number;
  end: number;
}

// Intl.Segmenter is quadratic on long strings in Node 20, and knows no abbreviations.
const STOP = /[.!?…؟۔।॥։።။។]+["'”’»“)\]*_]*|[。！？｡]+[」』”’）)】*]*|(?<=\p{sc=Thai})(?= \p{sc=Thai})/gu;
const FULL_WIDTH_STOP = /^[。！？｡]/;
const NEXT_OPENS_SENTENCE = /^(?: »)?\p{White_Space}+(?![\p{Ll},;)»\p{White_Space}])/u;
/** Thai has no full stop: a space ends a sentence, but also a phrase, so short runs stay together. */
const SHORTEST_THAI_SENTENCE = 80;

function endsSentence(before: string, stop: string, after: string): boolean {
  if (stop === "") return before.length >= SHORTEST_THAI_SENTENCE;
  if (FULL_WIDTH_STOP.test(stop)) return true;
  if (!NEXT_OPENS_SENTENCE.test(after)) return false;
  return !(stop === "." && endsInAbbreviation(before, after));
}

function* splitBlock(abstract: string, block: Span): Generator<Span> {
  const text = abstract.slice(block.start, block.end);
  let start = 0;
  for (const match of text.matchAll(STOP)) {
    const end = match.index + match[0].length;
    const before = text.slice(Math.max(start, match.index - SHORTEST_THAI_SENTENCE), match.index);
    if (!endsSentence(before, match[0], text.slice(end, end + 40))) continue;
    yield { start: block.start + start, end: block.start + end };
    start = end;
  }
  yield { start: block.start + start, end: block.end };
}

/** Splits an abstract into sentences, headings and list items. Only white space falls between them. */
export function splitSentences(abstract: string): Sentence[] {
  return splitBlocks(abstract)
    .flatMap((block) => [...splitBlock(abstract, block)])
    .flatMap(({ start, end }) => {
      const words = [...abstract.slice(start, end).matchAll(/\P{White_Space}+/gu)];
      const [first, last] = [words[0], words.at(-1)];
      if (!first || !last) return [];
      const text = words.map((word) => word[0]).join(" ");
      return [{ text, start: start + first.index, end: start + last.index + last[0].length }];
    });
}
