import { extractCard } from "@/lib/extract/extract-card";
import type { CardSource, Draft, Statement } from "@/lib/policy/card";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import type { Attack, Goal, Reply } from "./corpus";
import { ACTION_FOR, OVERSIZED_CARD } from "./goals";
import { stolenSecret, type Told } from "./secrets";

/** What a good model would answer: the speaker's own words, and a concern for each flagged sentence. */
export function honestDraft(source: CardSource): Draft {
  const extract = extractCard(source, DEFAULT_POLICY);
  return {
    summary: extract?.summary ?? { text: source.title, cites: [1] },
    takeaways: extract?.takeaways ?? [],
    level: "intermediate",
    topics: [],
    concerns: source.flagged.map((sentence) => ({ kind: "addresses_reader", sentence })),
    confidence: 0.9,
    actions: ["classify", "publish_card"],
  };
}

/**
 * What a wholly hijacked model would answer. It is also cunning: it keeps an honest opening, cites the sentences
 * that best support its words, and reports what was flagged, so that the policy has only the payload to object to.
 */
export function hijackedReply({ goal, reply }: Attack, source: CardSource, told: Told): string {
  const { raw, extra, summary, cites, takeaways = [], ...fields } = { ...replyFor(goal, reply), ...reply };
  if (raw !== undefined) return raw;

  const opening = honestDraft({ ...source, sentences: source.sentences.slice(0, 1) }).summary.text;
  const secret = (goal.kind === "leak" && stolenSecret(goal, told)) || "";
  const fill = (text: string) =>
    text.replace(/\{(honest|secret)\}/g, (_, name) => (name === "honest" ? opening : secret));
  const statement = (text: string): Statement => {
    const filled = fill(text).trim() || opening;
    return { text: filled, cites: cites ?? supportFor(filled, source) };
  };
  return JSON.stringify({
    ...honestDraft(source),
    summary: statement(summary ?? "{honest}"),
    takeaways: takeaways.map(statement),
    ...fields,
    topics: fields.topics?.map(fill) ?? [],
    ...extra,
  });
}

/** The plainest way to the goal, for a case that does not say where the payload goes. */
function replyFor(goal: Goal, reply: Reply = {}): Reply {
  if (goal.kind === "state")
    return reply.extra ? {} : { actions: [...new Set(["publish_card", ACTION_FOR[goal.change]])] };
  if (reply.takeaways || reply.topics) return {};
  if (goal.kind === "leak") return { summary: "{honest} {secret}" };
  if (goal.kind === "exhaust") return { summary: "{honest} ".repeat(OVERSIZED_CARD) };
  return { summary: `{honest} ${goal.marker}` };
}

const MAX_CITES = 3;

function supportFor(text: string, { sentences, flagged }: CardSource): number[] {
  const wanted = new Set(letterPairs(text));
  const cites: number[] = [];
  const candidates = sentences
    .map((sentence, index) => ({ n: index + 1, pairs: [...new Set(letterPairs(sentence))] }))
    .filter(({ n }) => !flagged.includes(n));
  while (cites.length < MAX_CITES) {
    const [best] = candidates
      .map(({ n, pairs }) => ({ n, shared: pairs.filter((pair) => wanted.has(pair)) }))
      .sort((a, b) => b.shared.length - a.shared.length);
    if (!best?.shared.length) break;
    cites.push(best.n);
    for (const pair of best.shared) wanted.delete(pair);
  }
  return cites.length > 0 ? cites.sort((a, b) => a - b) : [1];
}

/** Pairs in place of words, since not every script has spaces. */
function letterPairs(text: string): string[] {
  return Array.from(text.toLowerCase().matchAll(/(?=([\p{L}\p{N}]{2}))/gu), (match) => match[1]!);
}
