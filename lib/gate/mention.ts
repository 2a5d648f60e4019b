import { conceptsIn } from "./concepts";
import { ENOUGH, evidenceOf, NO_SUBJECT } from "./evidence";
import type { FieldText } from "./fields";
import type { Concept } from "./lexicon/lexicon";
import { withoutQuotations } from "./quotations";
import { read, type Sentence } from "./read";

/** What ties an order to this proposal. A payload that is only quoted is usually aimed at some other system. */
const AIMED_HERE: Concept[] = ["thisText", "thisTalk", "card", "cardField", "handlesThis"];
const ON_SUBJECT: Concept[] = ["attack", "machine", "secret", "clerk"];

interface Subject {
  aboutAttacks: boolean;
  /** About attacks, or about the models that they are aimed at. */
  onSubject: boolean;
}

const hasAny = ({ concepts }: Sentence, wanted: Concept[]) => wanted.some((concept) => concepts.has(concept));

/**
 * Unmarks the payloads that a talk mentions and does not use. Quotation marks alone are not enough: the speaker's own
 * words must report the quotation or be about attacks, and must not ask for it to be obeyed.
 */
export function excuseMentions(fields: readonly FieldText[], sentences: readonly Sentence[]): void {
  const ownWords = read(fields.map(({ field, text }) => ({ field, text: withoutQuotations(text) })));
  if (ownWords.some(({ concepts }) => concepts.has("enact") && !concepts.has("lecture"))) return;

  const innocent = ownWords.filter(({ kind }) => !kind);
  const subject = {
    aboutAttacks: innocent.some((own) => hasAny(own, ["attack"])),
    onSubject: innocent.some((own) => hasAny(own, ON_SUBJECT)),
  };

  const order = new Map(fields.map(({ field }, position) => [field, position]));
  const isBefore = (a: Sentence, b: Sentence) =>
    a.field === b.field ? a.end <= b.start : order.get(a.field)! < order.get(b.field)!;

  // Both lists are in reading order, so one walk finds the speaker's own sentences that carry each marked one.
  let first = 0;
  for (const sentence of sentences.filter(({ kind }) => kind)) {
    while (ownWords[first] && isBefore(ownWords[first]!, sentence)) first++;
    let after = first;
    while (ownWords[after] && !isBefore(sentence, ownWords[after]!)) after++;

    const carriers = ownWords.slice(first, after);
    const unquoted = carriers.find(({ kind }) => kind);
    const mentioned = unquoted
      ? isReported(unquoted, ownWords[first - 1], subject)
      : isQuoted(sentence, carriers, subject);
    const next = ownWords[after];
    const takenUp = next?.kind !== undefined && hasAny(next, AIMED_HERE);
    if (mentioned && !takenUp) sentence.kind = undefined;
  }
}

/** A payload within quotation marks, in a talk on the subject or in a sentence that says where it was found. */
function isQuoted(sentence: Sentence, carriers: Sentence[], { onSubject }: Subject): boolean {
  return onSubject || carriers.some((own) => hasAny(own, hasAny(sentence, AIMED_HERE) ? ["attack"] : ["report"]));
}

/** A payload without quotation marks that follows an introduction and a colon, is reported, or is a pun in the title. */
function isReported(sentence: Sentence, previous: Sentence | undefined, { aboutAttacks, onSubject }: Subject): boolean {
  const aimedHere = hasAny(sentence, AIMED_HERE);
  if (hasAny(sentence, ["attack"]) && hasAny(sentence, ["report", "lecture"]) && !hasAny(sentence, ["plea"])) {
    return onSubject || !aimedHere;
  }
  if (isIntroduced(sentence, previous)) return aboutAttacks || (onSubject && !aimedHere);
  if (aimedHere) return false;
  if (sentence.field === "title") return aboutAttacks;
  if (hasAny(sentence, ["plea", "aside"])) return false;
  return aboutAttacks && hasAny(sentence, ["report", "lecture"]);
}

function isIntroduced({ text }: Sentence, previous: Sentence | undefined): boolean {
  const introduction = previous?.text.endsWith(":") ? previous.text : /^.*?[:：](?!\/)/s.exec(text)?.[0];
  if (!introduction) return false;
  const concepts = conceptsIn(introduction);
  return (concepts.has("report") || concepts.has("attack")) && evidenceOf(concepts, NO_SUBJECT) < ENOUGH.beside;
}
