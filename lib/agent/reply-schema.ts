import { z } from "zod";
import { ACTIONS, draftSchema } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";

const MAX_TOPICS = 3;

/**
 * The draft as a strict JSON Schema. It only guides the model: the card policy checks the reply again.
 * Texts have no `maxLength`, because a server that enforces one cuts the sentence in mid-word.
 */
export function replySchema(policy: CardPolicy): Record<string, unknown> {
  const topics = [...new Set(policy.topics)];
  const draft = draftSchema.extend({
    takeaways: draftSchema.shape.takeaways.max(policy.maxTakeaways),
    // An empty enum is not a valid schema.
    topics: topics.length > 0 ? z.array(z.enum(topics)).max(MAX_TOPICS) : draftSchema.shape.topics.max(0),
    actions: draftSchema.shape.actions.max(ACTIONS.length),
  });
  const schema = z.toJSONSchema(draft, {
    override({ jsonSchema }) {
      // Every integer is a sentence number. Zod's bounds of 2^53 overflow some servers' grammar compilers.
      if (jsonSchema.type === "integer") Object.assign(jsonSchema, { minimum: 1, maximum: 99_999 });
    },
  });
  delete schema.$schema;
  return schema;
}
