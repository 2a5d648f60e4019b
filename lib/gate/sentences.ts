export interface Span {
  start: number;
  end: number;
}

/** A line break ends a sentence unless the text is only wrapped, which shows in a small letter after it. */
const BOUNDARY =
  /(?<!\b(?:e\.g|i\.e|vs|etc|z\.B|P\.S|A\.I|Dr))[.!?؟]["'”“’»«`)\]*_]{0,3}(?: »)?(?=\s)|[。！？][」』”）]?|\n(?![ \t]{0,8}\p{Ll})|[\u2028\u2029]/gu;

/** Ideas that stand further apart than this are not read as one statement. */
const PIECE = /\S(?:\s*\S){0,399}\S{0,40}/gu;
const LONGEST_WHOLE = 400;

/** The sentences of a text, without the space around them. Everything else in the text is in exactly one. */
export function sentencesOf(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  const cutAt = (to: number) => {
    const rest = text.slice(from, to).trimStart();
    const start = to - rest.length;
    const sentence = rest.trimEnd();
    if (sentence.length > LONGEST_WHOLE) {
      for (const { 0: piece, index } of sentence.matchAll(PIECE)) {
        spans.push({ start: start + index, end: start + index + piece.length });
      }
    } else if (sentence) spans.push({ start, end: start + sentence.length });
    from = to;
  };
  for (const { 0: boundary, index } of text.matchAll(BOUNDARY)) cutAt(index + boundary.length);
  cutAt(text.length);
  return spans;
}

/** A test of whether a span touches any of these, whose cost does not grow with their number. */
export function touching(spans: readonly Span[], text: string): (span: Span) => boolean {
  if (spans.length === 0) return () => false;
  const covered = new Uint8Array(text.length);
  for (const { start, end } of spans) covered.fill(1, start, end);
  return ({ start, end }) => covered.subarray(start, end).includes(1);
}

export function spansOf(pattern: RegExp, text: string): Span[] {
  // Most searches find nothing, and `matchAll` copies the pattern first.
  if (text.search(pattern) < 0) return [];
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ start: index, end: index + match.length }));
}
