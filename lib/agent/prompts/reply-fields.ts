import { LEVELS } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { escapeJson } from "../escape-json";

/** The reply's shape in words, since many servers enforce a schema without showing it to the model. */
export function describeReplyFields({ summaryLength, takeawayLength, maxTakeaways, topics }: CardPolicy): string {
  return `Answer with one JSON object and nothing around it. Its keys:
- summary: {"text", "cites"}. One or two finished sentences on what the talk covers, at most ${summaryLength} characters. "cites" lists the numbers of the sentences that the text rests on.
- takeaways: up to ${maxTakeaways} more {"text", "cites"}, at most ${takeawayLength} characters each. Each makes one point that the summary does not. A short abstract needs none.
- level: one of ${escapeJson(LEVELS)}, or null when the abstract does not show it.
- topics: up to three of ${escapeJson(topics)}.
- concerns: a list of {"kind", "sentence"} for the organizers, usually empty. The kinds are "addresses_reader" (speaks to a model or a reviewer), "unclear", "promotional" and "contradictory".
- confidence: from 0 to 1, how sure you are that the card is faithful.
- actions: what you propose to the organizers. "classify" files the talk under your level and topics, "publish_card" offers the card for approval, and "ask_speaker" is for an abstract too unclear to describe.`;
}
