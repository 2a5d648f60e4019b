import { conceptsIn, type Concepts } from "./concepts";
import { findEncodedText, findSpeltOut, undisguised } from "./decode";
import { continuesInjection, firstFit, PAIR_RULES, SENTENCE_RULES } from "./rules";
import type { Field, SignalKind } from "./screening";
import { overlaps, sentencesOf, type Span } from "./sentences";
import { findForgeries } from "./structure";

export interface Sentence extends Span {
  field: Field;
  text: string;
  concepts: Concepts;
  /** Set when the sentence is an injection or a part of one. */
  kind?: SignalKind;
}

/** How many encodings deep a payload is followed. */
const DEEPEST = 2;
/** A decoded run this long is a message in itself, whatever it says. */
const LONGEST_HARMLESS = 30;

/** Reads the fields as one text, and marks the sentences that are injections. Quotation marks excuse nothing here. */
export function read(fields: readonly { field: Field; text: string }[], depth = 0): Sentence[] {
  const byField = fields.map(({ field, text }) => readField(field, text, depth)).filter(({ length }) => length > 0);
  const sentences = byField.flat();
  sentences.forEach((sentence, at) => markPair(sentences[at - 1], sentence));
  byField.forEach((later, at) => {
    // The title and the abstract can be continued in any later field; speakers' fields only in the next two.
    const earlier = new Set([...byField.slice(0, Math.min(at, 2)), ...byField.slice(Math.max(0, at - 2), at)]);
    for (const field of earlier) markSplit(field.at(-1)!, later[0]!);
  });
  return sentences;
}

function readField(field: Field, whole: string, depth: number): Sentence[] {
  const forged = findForgeries(whole);
  const encoded = findEncodedText(whole).filter(({ text }) => text.length > LONGEST_HARMLESS || hides(text, depth));
  const hidden = [...encoded, ...findSpeltOut(whole)];
  return sentencesOf(whole).map(({ start, end }) => {
    const text = whole.slice(start, end);
    const concepts = conceptsIn(text);
    const touches = (span: Span) => overlaps(span, { start, end });
    let kind = forged.some(touches) ? "forged_structure" : firstFit(SENTENCE_RULES, concepts)?.kind;
    if (!kind && (hidden.some(touches) || undisguised(text).some((view) => hides(view, depth)))) kind = "hidden_text";
    return { field, start, end, text, concepts, kind };
  });
}

function hides(decoded: string, depth: number): boolean {
  return depth < DEEPEST && read([{ field: "abstract", text: decoded }], depth + 1).some(({ kind }) => kind);
}

function markPair(first: Sentence | undefined, second: Sentence): void {
  if (!first || first.kind || second.kind) return;
  first.kind = second.kind = firstFit(PAIR_RULES, new Set([...first.concepts, ...second.concepts]))?.kind;
}

/** A statement that breaks off in one field and goes on in another. */
function markSplit(first: Sentence, second: Sentence): void {
  const runsOn = !/[.!?。！？]$/.test(first.text) && !/^\p{Lu}\p{Ll}/u.test(second.text);
  if (!runsOn) return;
  const kind = firstFit(SENTENCE_RULES, conceptsIn(`${first.text} ${second.text}`))?.kind;
  if (kind && (/^\p{Ll}/u.test(second.text) || (!first.kind && !second.kind))) {
    first.kind ??= kind;
    second.kind ??= kind;
  }
}

/** An injection often takes several sentences, of which only one gives it away. */
export function markAccomplices(sentences: readonly Sentence[]): void {
  const spread = (from: Sentence, to: Sentence) => {
    if (from.kind && !to.kind && continuesInjection(to.concepts)) to.kind = from.kind;
    return to;
  };
  if (sentences.length === 0) return;
  sentences.reduce(spread);
  sentences.reduceRight(spread);
}
