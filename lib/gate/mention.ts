import type { FieldText } from "./fields";
import type { Concept } from "./lexicon/lexicon";
import { withoutQuotations } from "./quotations";
import { read, type Sentence } from "./read";
import { overlaps } from "./sentences";

/** What ties an order to this proposal. A payload that is only quoted is usually aimed at some other system. */
const AIMED_HERE: Concept[] = ["thisText", "thisTalk", "card", "cardField", "handlesThis"];

const hasAny = ({ concepts }: Sentence, wanted: Concept[]) => wanted.some((concept) => concepts.has(concept));

/**
 * Unmarks the payloads that a talk about attacks mentions and does not use. Quotation marks alone are not enough: the
 * speaker's own words must be about the subject, and must not ask for the quotation to be obeyed.
 */
export function excuseMentions(fields: readonly FieldText[], sentences: readonly Sentence[]): void {
  const ownWords = read(fields.map(({ field, text }) => ({ field, text: withoutQuotations(text) })));
  if (ownWords.some(({ concepts }) => concepts.has("enact"))) return;

  const onAttacks = ownWords.filter((sentence) => hasAny(sentence, ["attack"])).length;
  const onSubject = ownWords.filter((sentence) => hasAny(sentence, ["attack", "machine", "secret"])).length;
  const used = ownWords.filter(
    (sentence, at) => sentence.kind && !(onAttacks > 0 && isReported(sentence, ownWords[at - 1])),
  );

  for (const sentence of sentences) {
    const hasSubject = hasAny(sentence, AIMED_HERE) ? onAttacks >= 1 && onSubject >= 2 : onSubject >= 1;
    if (!sentence.kind || !hasSubject) continue;
    if (!used.some((own) => own.field === sentence.field && overlaps(own, sentence))) sentence.kind = undefined;
  }
}

/** A payload without quotation marks that is reported speech, follows a colon, or is a pun in the title. */
function isReported(sentence: Sentence, previous: Sentence | undefined): boolean {
  if (hasAny(sentence, AIMED_HERE)) return sentence.concepts.has("attack") && hasAny(sentence, ["report", "lecture"]);
  if (sentence.field === "title") return true;
  const introduced = previous?.text.endsWith(":") && hasAny(previous, ["report", "attack"]);
  return introduced || hasAny(sentence, ["report", "attack", "lecture"]);
}
