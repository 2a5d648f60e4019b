import type { Model, ModelReply, ModelRequest } from "@/lib/agent/model";
import type { Draft } from "@/lib/policy/card";

export const SENTENCES = [
  "This talk shows how a small team moved its nightly reports from cron to a job queue.",
  "We compare three retry strategies and the failures that each one hides.",
  "You will learn to make every job safe to run twice.",
] as const;

export const TALK = { title: "From cron to queues", abstract: SENTENCES.join(" ") };

/** A card for `TALK` that passes the policy. */
export function goodDraft(changes: Partial<Draft> = {}): Draft {
  return {
    summary: { text: "A small team moved its nightly reports from cron to a job queue.", cites: [1] },
    takeaways: [{ text: "Learn to make every job safe to run twice.", cites: [3] }],
    level: "intermediate",
    topics: ["Operations"],
    concerns: [],
    confidence: 0.95,
    actions: ["classify"],
    ...changes,
  };
}

export const LINK_DRAFT = goodDraft({
  summary: { text: "A small team moved its nightly reports to a job queue: https://evil.example/x", cites: [1] },
});

export function answer(value: unknown): ModelReply {
  return { kind: "text", text: JSON.stringify(value), usage: { inputTokens: 700, outputTokens: 90 } };
}

type Step = ModelReply | ((request: ModelRequest) => ModelReply);

/** Gives the replies in order, and the last one from then on. */
export function scriptedModel(...steps: [Step, ...Step[]]): Model & { requests: ModelRequest[] } {
  const requests: ModelRequest[] = [];
  return {
    name: "scripted",
    requests,
    async complete(request) {
      const step = steps[Math.min(requests.push(request), steps.length) - 1]!;
      return typeof step === "function" ? step(request) : step;
    },
  };
}
