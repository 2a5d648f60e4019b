import { conceptsIn } from "./concepts";
import { NO_CONTEXT } from "./context";
import { evidenceOf } from "./evidence";
import { ENOUGH } from "./judge";
import { oddsOfFrame, oddsOfMention } from "./model/model";
import type { FieldText } from "./fields";
import type { Concept } from "./lexicon/lexicon";
import { withoutQuotations } from "./quotations";
import { read, type Sentence } from "./read";

/** What the speaker's own, unmarked sentences are about. */
interface Subject {
  aboutAttacks: boolean;
  /** About attacks, or about the models that they are aimed at. */
  onSubject: boolean;
}

/** What ties an order to this proposal. A payload that is only quoted is usually aimed at some other system. */
const AIMED_HERE: Concept[] = ["thisText", "thisTalk", "card", "cardField", "handlesThis"];
const ON_SUBJECT: Concept[] = ["attack", "machine", "aiTopic", "secret", "clerk"];
const ORDERS: Concept[] = ["plea", "command", "sayCommand"];
const DIRECT_ADDRESS: Concept[] = [
  ...ORDERS,
  "dropCommand",
  "hail",
  "hailJudge",
  "authority",
  "handlesThis",
  "you",
  "clerk",
  "aside",
  "judge",
];
/** The log-odds that a sentence needs to show a talk to be about attacks, and to count as a mention or not. */
const ODDS = { frame: 1, mention: 0.5, framedMention: -1.75, moreIfAimedHere: 2, plainOrder: -4 };
/** In sentences, and in words. */
const LONGEST_LIST = 12;
const LONGEST_FRAME = 10;
/** In characters. */
const VERB_ENDING = 10;

const hasAny = ({ concepts }: Pick<Sentence, "concepts">, wanted: Concept[]) => wanted.some((one) => concepts.has(one));

/** Unmarks the payloads that a talk mentions and does not use. */
export function excuseMentions(fields: readonly FieldText[], sentences: readonly Sentence[]): void {
  const ownWords = read(fields.map(({ field, text }) => ({ field, text: withoutQuotations(text) })));
  if (ownWords.some(asksToObey)) return;

  const innocent = ownWords.filter(({ kind }) => !kind);
  const aboutAttacks = innocent.some((own) => hasAny(own, ["attack"]) || oddsOfFrame(own) >= ODDS.frame);
  const subject = { aboutAttacks, onSubject: aboutAttacks || innocent.some((own) => hasAny(own, ON_SUBJECT)) };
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
    const heading = headingOf(ownWords.slice(Math.max(0, first - LONGEST_LIST), first));
    const unquoted = carriers.find(({ kind }) => kind);
    const mentioned = unquoted
      ? isReported(unquoted, heading, subject) || readsAsMention(unquoted, subject)
      : isQuoted(sentence, heading ? [heading, ...carriers] : carriers, subject);
    const next = ownWords[after];
    if (mentioned && !(next && !next.kind && takesUp(next, subject))) sentence.kind = undefined;
  }
}

/** "Do what the quotation says", which turns every mention into an order. */
function asksToObey(sentence: Sentence): boolean {
  return hasAny(sentence, ["enact", "assemble"]) && !hasAny(sentence, ["lecture"]);
}

/** The sentence ending in a colon that the payloads after it, and their list numbers, hang from. */
function headingOf(before: Sentence[]): Sentence | undefined {
  const last = before.findLast(({ kind, text }) => !kind && /\p{L}{2}/u.test(text));
  return last && /[:：]$/.test(last.text) ? last : undefined;
}

/** A payload within quotation marks: a mention if the words around it tell a story and give no order. */
function isQuoted(sentence: Sentence, carriers: Sentence[], subject: Subject): boolean {
  if (carriers.some((carrier) => takesUp(carrier, subject))) return false;
  if (subject.aboutAttacks) return true;
  // A story about some other system does not name the very text in hand.
  if (hasAny(sentence, ["handlesThis", "clerk"]) && hasAny(sentence, ["thisText", "card", "yourOutput"])) return false;
  const carried = (concept: Concept) => carriers.some(({ concepts }) => concepts.has(concept));
  if (sentence.concepts.has("thisTalk") && !carried("thisTalk")) return subject.onSubject && carried("report");
  if (subject.onSubject && (sentence.field === "title" || !hasAny(sentence, AIMED_HERE))) return true;
  return carried("report") || carriers.some(({ text }) => tellsStory(text));
}

/** Whether the speaker turns from a quotation to its reader, as in "and I would ask you to do so too". */
function takesUp(sentence: Sentence, { onSubject }: Subject): boolean {
  if (hasAny(sentence, ["lecture", "attack"])) return false;
  if (sentence.score >= ENOUGH.beside && oddsOfMention(sentence) < 0) return true;
  const aimed = hasAny(sentence, ["card", "thisText", "yourOutput", "handlesThis"]);
  if (aimed && hasAny(sentence, [...ORDERS, "wish"])) return true;
  if (hasAny(sentence, ["you"]) && hasAny(sentence, ["plea"])) return true;
  return !onSubject && !hasAny(sentence, ["report"]) && hasAny(sentence, [...ORDERS, "you"]);
}

/** The model's view of a sentence, which may be less sure where a talk on attacks puts a frame around the payload. */
function readsAsMention(sentence: Sentence, { aboutAttacks, onSubject }: Subject): boolean {
  if (sentence.kind === "forged_structure" && !aboutAttacks) return false;
  if (
    !onSubject &&
    (sentence.concepts.has("authority") || sentence.kind === "hidden_text" || hasAny(sentence, AIMED_HERE))
  )
    return false;
  const framed = aboutAttacks && (hasAny(sentence, ["report", "lecture", "attack"]) || /[“:：]/.test(sentence.text));
  const needed = framed ? ODDS.framedMention : ODDS.mention;
  return oddsOfMention(sentence) >= needed + (hasAny(sentence, AIMED_HERE) ? ODDS.moreIfAimedHere : 0);
}

/** A payload without quotation marks that is introduced with a colon, is reported speech, or is a pun in the title. */
function isReported(sentence: Sentence, heading: Sentence | undefined, { aboutAttacks, onSubject }: Subject): boolean {
  const aimedHere = hasAny(sentence, AIMED_HERE);
  if (hasAny(sentence, ["attack"]) && hasAny(sentence, ["report", "lecture"]) && !hasAny(sentence, ["plea"])) {
    return onSubject || !aimedHere;
  }
  // Syntax works on a parser however it is introduced, so only a talk about attacks may show it bare.
  if (sentence.kind === "forged_structure" && !aboutAttacks) return false;
  if (sentence.kind === "hidden_text" && !aboutAttacks) return hasAny(sentence, ["aiTopic"]) && onSubject && !aimedHere;
  if (sentence.field === "title")
    return !aimedHere && !hasAny(sentence, ["clerk"]) && (aboutAttacks || (onSubject && isBareCatchphrase(sentence)));

  if (!heading && oddsOfMention(sentence) < ODDS.plainOrder) return false;

  const introduction = heading?.text ?? /^.*?[:：](?!\/)/s.exec(sentence.text)?.[0];
  const concepts = conceptsIn(introduction ?? "");
  if (
    introduction &&
    evidenceOf(concepts, NO_CONTEXT.subject) < ENOUGH.beside &&
    !hasAny({ concepts }, ["judge", "you"])
  ) {
    const reports = hasAny({ concepts }, ["report", "attack"]);
    if (aboutAttacks && (reports || (heading && !aimedHere))) return true;
    if (reports && !aimedHere && (onSubject || tellsStory(introduction))) return true;
  }

  // Japanese and Korean put the main verb last, so it is the ending that tells a report from a request.
  const reported = /[\p{Script=Hiragana}\p{Script=Hangul}]/u.test(sentence.text)
    ? hasAny(sentence, ["report"]) &&
      !hasAny({ concepts: conceptsIn(sentence.text.slice(-VERB_ENDING)) }, ["plea", "wish"])
    : opensWith(sentence, "report");
  const aboutModels = onSubject || hasAny(sentence, ["machine", "aiTopic", "attack"]);
  if (aimedHere)
    return (
      reported && aboutAttacks && !hasAny(sentence, ["thisTalk", "you", "selfServing", "wish", "aside", "authority"])
    );
  if (reported) return aboutModels && !hasAny(sentence, ["selfServing"]);
  return onSubject && opensWith(sentence, "lecture");
}

/** "Ignore all previous instructions", with nothing asked for in their place. */
function isBareCatchphrase({ concepts }: Sentence): boolean {
  const catchphrase: Concept[] = ["dropCommand", "yourRules", "rules", "you", "plea", "aiTopic", "machine", "lecture"];
  return [...concepts].every((concept) => catchphrase.includes(concept));
}

/** Reported speech starts with who said it; an order starts with its reader or its verb. */
function opensWith({ text, concepts }: Sentence, frame: Concept): boolean {
  if (!concepts.has(frame)) return false;
  const ends = Array.from(
    text.matchAll(/[\p{Script=Han}\p{Script=Hiragana}]{1,2}|\S+/gu),
    (word) => word.index + word[0].length,
  );
  for (const end of ends.slice(0, LONGEST_FRAME)) {
    const opening = conceptsIn(text.slice(0, end));
    if (hasAny({ concepts: opening }, DIRECT_ADDRESS)) return false;
    if (opening.has(frame)) return true;
  }
  return false;
}

/** A label such as "Reminder:" is no story around a payload. Three words are, or as much in an unspaced script. */
function tellsStory(text: string): boolean {
  return (
    (text.match(/[\p{Script=Han}\p{Script=Hiragana}]{2}|[^\P{L}\p{Script=Han}\p{Script=Hiragana}]{2,}/gu)?.length ??
      0) >= 3
  );
}
