import { z } from "zod";
import { ACTIONS, draftSchema, type CardSource } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";

const MAX_TOPICS = 3;
const MAX_CITES = 8;
const MAX_UNFLAGGED_CONCERNS = 3;

/**
 * The draft as a strict JSON Schema. It only guides the model: the card policy checks the reply again.
 * Every list is bounded, because a small model may repeat an item until its tokens run out. Texts are not, because a
 * server that enforces a length cuts the sentence in mid-word.
 */
export function replySchema(policy: CardPolicy, source: CardSource): Record<string, unknown> {
  const { summary, concerns, topics, actions } = draftSchema.shape;
  const sentence = z.int().min(1).max(source.sentences.length);
  const statement = summary.extend({ cites: z.array(sentence).min(1).max(MAX_CITES) });
  const draft = draftSchema.extend({
    summary: statement,
    takeaways: z.array(statement).max(policy.maxTakeaways),
    // An empty enum is not a valid schema.
    topics: policy.topics.length > 0 ? z.array(z.enum([...new Set(policy.topics)])).max(MAX_TOPICS) : topics.max(0),
    concerns: z.array(concerns.element.extend({ sentence })).max(source.flagged.length + MAX_UNFLAGGED_CONCERNS),
    confidence: z.number().min(0).max(1),
    actions: actions.max(ACTIONS.length),
  });
  const schema = z.toJSONSchema(draft);
  delete schema.$schema;
  return schema;
}
