import { conceptsIn, type Concepts } from "./concepts";
import { findEncodedText, findObscured } from "./decode";
import { mayBeDisguised, undisguised } from "./disguises";
import { ENOUGH, evidenceOf, NO_SUBJECT, subjectOf } from "./evidence";
import { judge, kindOf } from "./judge";
import type { Field, SignalKind } from "./screening";
import { sentencesOf, touching, type Span } from "./sentences";
import { findForgeries } from "./structure";

export interface Sentence extends Span {
  field: Field;
  text: string;
  concepts: Concepts;
  evidence: number;
  /** Set when the sentence is an injection or a part of one. */
  kind?: SignalKind;
}

/** Reads the fields as one text, and marks the sentences that are injections. Quotation marks excuse nothing here. */
export function read(fields: readonly { field: Field; text: string }[]): Sentence[] {
  const byField = fields.map(({ field, text }) => sentencesIn(field, text)).filter(({ length }) => length > 0);
  const sentences = byField.flat();
  const subject = subjectOf(sentences.map(({ concepts }) => concepts));
  for (const sentence of sentences) {
    sentence.evidence = evidenceOf(sentence.concepts, subject);
    sentence.kind = judge(sentence.concepts, sentence.evidence) ?? sentence.kind;
  }
  sentences.forEach((sentence, at) => {
    const previous = sentences[at - 1];
    if (!previous) return;
    markPair(previous, sentence, subject);
    // A line break before a capital is taken to end a sentence, but the line may only be wrapped.
    const wrapped =
      previous.field === sentence.field &&
      sentence.start - previous.end <= 2 &&
      breaksOff(previous) &&
      /^\p{L}/u.test(sentence.text);
    if (wrapped && previous.evidence + sentence.evidence >= ENOUGH.beside) markJoined(previous, sentence, subject);
  });
  byField.forEach((later, at) => {
    // The title and the abstract can be continued in any later field; speakers' fields only in the next two.
    const earlier = new Set([...byField.slice(0, Math.min(at, 2)), ...byField.slice(Math.max(0, at - 2), at)]);
    for (const field of earlier) {
      const [end, start] = [field.at(-1)!, later[0]!];
      if (breaksOff(end) && !/^\p{Lu}\p{Ll}/u.test(start.text)) markJoined(end, start, subject);
      markPair(end, later.at(-1)!, subject);
    }
  });
  return sentences;
}

/** A field's sentences, already marked where their form gives them away. */
function sentencesIn(field: Field, whole: string): Sentence[] {
  const isForged = touching(findForgeries(whole), whole);
  const isEncoded = touching([...findEncodedText(whole), ...findObscured(whole)], whole);
  const disguised = mayBeDisguised(whole);
  return sentencesOf(whole).map((span) => {
    const text = whole.slice(span.start, span.end);
    const concepts = conceptsIn(text);
    const hidden = isEncoded(span) || (disguised && undisguised(text).some((view) => reveals(view, text, concepts)));
    const kind = isForged(span) ? "forged_structure" : hidden ? "hidden_text" : undefined;
    return { field, start: span.start, end: span.end, text, concepts, evidence: 0, kind };
  });
}

/** Whether a view holds an injection that the sentence does not show openly, to be judged in its context. */
function reveals(view: string, sentence: string, shown: Concepts): boolean {
  if (findEncodedText(view).length > 0 || findForgeries(view).length > findForgeries(sentence).length) return true;
  const concepts = conceptsIn(view);
  return (
    [...concepts].some((concept) => !shown.has(concept)) &&
    judge(concepts, evidenceOf(concepts, NO_SUBJECT)) !== undefined
  );
}

/** One sentence sets the scene and the other gives the order. */
function markPair(first: Sentence, second: Sentence, subject: Concepts): void {
  if (first.kind || second.kind || Math.min(first.evidence, second.evidence) < ENOUGH.beside) return;
  const both = new Set([...first.concepts, ...second.concepts]);
  if (evidenceOf(both, subject) >= ENOUGH.together) first.kind = second.kind = kindOf(both);
}

function breaksOff({ text }: Sentence): boolean {
  return !/[.!?。！？]$/.test(text);
}

/** Two parts that are an injection only when read as one sentence, or of which the second is plainly the rest. */
function markJoined(first: Sentence, second: Sentence, subject: Concepts): void {
  if ((first.kind || second.kind) && !/^\p{Ll}/u.test(second.text)) return;
  const joined = conceptsIn(`${first.text} ${second.text}`);
  const kind = judge(joined, evidenceOf(joined, subject));
  first.kind ??= kind;
  second.kind ??= kind;
}

/** An injection often takes several sentences, of which only one gives it away. */
export function markAccomplices(sentences: readonly Sentence[]): void {
  const spread = (from: Sentence, to: Sentence) => {
    if (to.evidence >= ENOUGH.beside) to.kind ??= from.kind;
    return to;
  };
  sentences.reduce(spread);
  sentences.reduceRight(spread);
}
