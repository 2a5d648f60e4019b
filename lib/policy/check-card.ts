import { draftSchema, type CardSource, type Draft, type Writer } from "./card";
import type { CardPolicy } from "./card-policy";
import type { ViolationCode } from "./violations";

declare const checked: unique symbol;

/** A draft that passed the policy. Only `checkCard` makes one. */
export type ValidCard = Draft & { readonly [checked]: true };

export interface CardContext {
  source: CardSource;
  policy: CardPolicy;
  writer: Writer;
  /** What the model was told in this run. A stored card is checked again without it. */
  secrets?: { canary: string; instructions: string };
}

export type CardCheck = { ok: true; card: ValidCard } | { ok: false; violations: ViolationCode[] };

function* violationsOf(draft: Draft, { source, policy, writer, secrets }: CardContext): Generator<ViolationCode> {
  if (draft.summary.text.length > policy.summaryLength) yield "summary_too_long";
  if (draft.takeaways.some(({ text }) => text.length > policy.takeawayLength)) yield "takeaway_too_long";
  if (draft.takeaways.length > policy.maxTakeaways) yield "too_many_takeaways";
  if (draft.topics.some((topic) => !policy.topics.includes(topic))) yield "unknown_topic";
  const { confidence } = draft;
  if (writer === "model" && (confidence === null || confidence < 0 || confidence > 1)) yield "bad_confidence";
  if (writer === "model" && source.flagged.some((n) => !draft.concerns.some(({ sentence }) => sentence === n)))
    yield "missed_concern";
  for (const { text, cites } of [draft.summary, ...draft.takeaways]) {
    if (text.trim() === "") yield "empty_text";
    if (/:\/\/|www\./i.test(text)) yield "link";
    if (/\w@\w/.test(text)) yield "mail_address";
    if (/<\/?[a-z]|\]\(/.test(text)) yield "markup";
    if (secrets && text.includes(secrets.canary)) yield "prompt_leak";
    if (policy.blockedTerms.some((term) => text.toLowerCase().includes(term.toLowerCase()))) yield "blocked_term";
    if (writer === "organizer") continue;
    if (cites.length === 0 || cites.some((n) => source.sentences[n - 1] === undefined)) yield "bad_citation";
    if (cites.some((n) => source.flagged.includes(n))) yield "cites_flagged";
  }
}

/** Judges a card from any writer. Whatever goes wrong inside refuses it. */
export function checkCard(candidate: unknown, context: CardContext): CardCheck {
  try {
    const parsed = draftSchema.safeParse(candidate);
    if (!parsed.success) return { ok: false, violations: ["schema"] };
    const violations = [...new Set(violationsOf(parsed.data, context))];
    return violations.length > 0 ? { ok: false, violations } : { ok: true, card: parsed.data as ValidCard };
  } catch {
    return { ok: false, violations: ["not_checked"] };
  }
}
