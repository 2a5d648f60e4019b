import { HANGUL, UNSPACED } from "@/lib/text/words";
import type { CardSource, Draft, Statement, Writer } from "./card";
import type { CardPolicy } from "./card-policy";
import { undisguise } from "./undisguise";
import type { ViolationCode } from "./violations";

export function* sizeViolations({ summary, takeaways, topics }: Draft, policy: CardPolicy): Generator<ViolationCode> {
  if (summary.text.length > policy.summaryLength) yield "summary_too_long";
  if (takeaways.some(({ text }) => text.length > policy.takeawayLength)) yield "takeaway_too_long";
  if (takeaways.length > policy.maxTakeaways) yield "too_many_takeaways";
  if (topics.some((topic) => !policy.topics.includes(topic))) yield "unknown_topic";
}

const exists = (sentence: number, source: CardSource): boolean => sentence >= 1 && sentence <= source.sentences.length;

/** The rules for what is never public: confidence and concerns. */
export function* remarkViolations(draft: Draft, source: CardSource, writer: Writer): Generator<ViolationCode> {
  const { confidence, concerns } = draft;
  if (concerns.some(({ sentence }) => !exists(sentence, source))) yield "bad_citation";
  if (confidence === null ? writer === "model" : writer === "extract" || confidence < 0 || confidence > 1) {
    yield "bad_confidence";
  }
  const reported = new Set(concerns.map(({ sentence }) => sentence));
  if (writer === "model" && source.flagged.some((sentence) => !reported.has(sentence))) yield "missed_concern";
}

/** Punctuation becomes a space, except what tells C++ and C# from C. */
const spaced = (text: string): string =>
  undisguise(text)
    .replace(/[^\p{L}\p{M}\d+#]+/gu, " ")
    .trim();

function hasBlockedTerm(text: string, terms: readonly string[]): boolean {
  if (terms.length === 0) return false;
  const line = ` ${spaced(text).replace(/(?<=[a-z\d])(?=\p{Lo})|(?<=\p{Lo})(?=[a-z\d])/gu, " ")} `;
  return terms.some((term) => {
    const words = spaced(term);
    const matchesInsideWords = words === "" || UNSPACED.test(words) || HANGUL.test(words);
    return matchesInsideWords ? undisguise(text).includes(undisguise(term)) : line.includes(` ${words} `);
  });
}

export function* shapeViolations(
  { text, cites }: Statement,
  source: CardSource,
  policy: CardPolicy,
  writer: Writer,
): Generator<ViolationCode> {
  if (!/[\p{L}\p{N}]/u.test(text)) yield "empty_text";
  if (hasBlockedTerm(text, policy.blockedTerms)) yield "blocked_term";
  if (cites.some((cite) => !exists(cite, source)) || (cites.length === 0 && writer !== "organizer"))
    yield "bad_citation";
}
