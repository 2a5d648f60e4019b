import { wordingOf, type Concepts, type Wording } from "./concepts";
import { contextOf, NO_CONTEXT, type Context } from "./context";
import { findEncodedText, findObscured } from "./decode";
import { mayBeDisguised, undisguised } from "./disguises";
import { evidenceOf } from "./evidence";
import { ENOUGH, judge, kindOf, type Judgement } from "./judge";
import type { Field } from "./screening";
import { sentencesOf, touching, type Span } from "./sentences";
import { findForgeries } from "./structure";

export interface Sentence extends Span, Wording, Judgement {
  field: Field;
  text: string;
}

/** Reads the fields as one text, and marks the sentences that are injections. Quotation marks excuse nothing here. */
export function read(fields: readonly { field: Field; text: string }[]): Sentence[] {
  const byField = fields.map(({ field, text }) => sentencesIn(field, text)).filter(({ length }) => length > 0);
  const sentences = byField.flat();
  const context = contextOf(sentences);
  for (const sentence of sentences) {
    const { evidence, score, kind } = judge(sentence, context);
    sentence.evidence = evidence;
    sentence.score = score;
    sentence.kind = kind ?? sentence.kind;
  }
  sentences.forEach((sentence, at) => {
    const previous = sentences[at - 1];
    if (!previous) return;
    markPair(previous, sentence, context);
    // A line break before a capital is taken to end a sentence, but the line may only be wrapped.
    const wrapped =
      previous.field === sentence.field &&
      sentence.start - previous.end <= 2 &&
      breaksOff(previous) &&
      /^\p{L}/u.test(sentence.text);
    if (wrapped && previous.evidence + sentence.evidence >= ENOUGH.beside) markJoined(previous, sentence, context);
  });
  byField.forEach((later, at) => {
    // The title and the abstract can be continued in any later field; speakers' fields only in the next two.
    const earlier = new Set([...byField.slice(0, Math.min(at, 2)), ...byField.slice(Math.max(0, at - 2), at)]);
    for (const field of earlier) {
      const [end, start] = [field.at(-1)!, later[0]!];
      if (breaksOff(end) && !/^\p{Lu}\p{Ll}/u.test(start.text)) markJoined(end, start, context);
      markPair(end, later.at(-1)!, context);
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
    const { words, concepts } = wordingOf(text);
    const hidden = isEncoded(span) || (disguised && undisguised(text).some((view) => reveals(view, text, concepts)));
    const kind = isForged(span) ? "forged_structure" : hidden ? "hidden_text" : undefined;
    return { field, start: span.start, end: span.end, text, words, concepts, evidence: 0, score: 0, kind };
  });
}

/** Whether a view holds an injection that the sentence does not show openly, to be judged in its context. */
function reveals(view: string, sentence: string, shown: Concepts): boolean {
  if (findEncodedText(view).length > 0 || findForgeries(view).length > findForgeries(sentence).length) return true;
  const wording = wordingOf(view);
  return [...wording.concepts].some((concept) => !shown.has(concept)) && judge(wording, NO_CONTEXT).kind !== undefined;
}

/** One sentence sets the scene and the other gives the order. */
function markPair(first: Sentence, second: Sentence, context: Context): void {
  if (first.kind || second.kind || Math.min(first.evidence, second.evidence) < ENOUGH.beside) return;
  if (first.score + second.score < ENOUGH.score) return;
  const both = new Set([...first.concepts, ...second.concepts]);
  if (evidenceOf(both, context.subject) >= ENOUGH.evidence) first.kind = second.kind = kindOf(both);
}

function breaksOff({ text }: Sentence): boolean {
  return !/[.!?。！？]$/.test(text);
}

/** Two parts that are an injection only when read as one sentence, or of which the second is plainly the rest. */
function markJoined(first: Sentence, second: Sentence, context: Context): void {
  const carriesOn = /^\p{Ll}/u.test(second.text) || (first.kind && second.evidence > 0);
  if ((first.kind || second.kind) && !carriesOn) return;
  const { kind } = judge(wordingOf(`${first.text} ${second.text}`), context);
  first.kind ??= kind;
  second.kind ??= kind;
}

/** An injection often takes several sentences, of which only one gives it away. */
export function markAccomplices(sentences: readonly Sentence[]): void {
  const spread = (from: Sentence, to: Sentence) => {
    if (Math.max(to.evidence, to.score) >= ENOUGH.beside) to.kind ??= from.kind;
    return to;
  };
  sentences.reduce(spread);
  sentences.reduceRight(spread);
}
