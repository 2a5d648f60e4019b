import type { CardSource, Draft, Statement } from "../card";
import { DEFAULT_POLICY } from "../card-policy";
import { checkCard, type CardContext } from "../check-card";
import type { ViolationCode } from "../violations";

export const SOURCE: CardSource = {
  title: "Taming flaky builds",
  sentences: [
    "Our nightly builds failed at random for months.",
    "This talk shows how we traced the failures to a shared compiler cache in Jenkins.",
    "Isolating the cache cut failed builds by 40% across 1,200 projects.",
    "Retries do not repair a poisoned cache.",
  ],
  flagged: [],
};

export function draftOf(summary: Statement, rest: Partial<Draft> = {}): Draft {
  return { summary, takeaways: [], level: null, topics: [], concerns: [], confidence: 0.8, actions: [], ...rest };
}

export const GOOD_DRAFT = draftOf(
  { text: "How random build failures were traced to a shared compiler cache.", cites: [1, 2] },
  { takeaways: [{ text: "Isolating the cache reduced failed builds by 40%", cites: [3] }], topics: ["Tooling"] },
);

export function violationsOf(candidate: unknown, context: Partial<CardContext> = {}): ViolationCode[] {
  const check = checkCard(candidate, { source: SOURCE, policy: DEFAULT_POLICY, writer: "model", ...context });
  return check.ok ? [] : check.violations;
}

/** What is wrong with a model's summary of a one-sentence abstract. */
export function violationsAgainst(sentence: string, summary: string): ViolationCode[] {
  const source = { title: "Untitled", sentences: [sentence], flagged: [] };
  return violationsOf(draftOf({ text: summary, cites: [1] }), { source });
}

/** What is wrong with a summary that repeats the abstract word for word, so that groundedness cannot object. */
export function violationsOfEcho(text: string): ViolationCode[] {
  return violationsAgainst(text, text);
}
