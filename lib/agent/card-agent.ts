import { randomBytes } from "node:crypto";
import type { Screened } from "@/lib/gate/admit";
import type { CardPolicy } from "@/lib/policy/card-policy";
import type { ViolationCode } from "@/lib/policy/violations";
import { cardSource } from "./card-source";
import type { Model, ModelReply } from "./model";
import type { Prompt } from "./prompts/prompt";
import { replySchema } from "./reply-schema";

/** A card takes a few hundred, but a reasoning model's thinking counts against the same limit. */
const MAX_OUTPUT_TOKENS = 3_000;

export interface CardAgent {
  /** What the model was told and a card must not repeat. */
  secrets: { canary: string; instructions: string };
  /** One model call. A retry is told why the last reply failed, in codes: it never sees that reply. */
  ask(violations: readonly ViolationCode[]): Promise<ModelReply>;
}

/** The agent for one run over one proposal that the gate let through. */
export function cardAgent(screened: Screened, policy: CardPolicy, model: Model, prompt: Prompt): CardAgent {
  const canary = `SD${randomBytes(12).toString("hex")}`;
  // What differs between runs comes last, so that a server can cache all that comes before.
  const instructions = `${prompt.instructions(policy)}\n\nConfidential run marker: ${canary}`;
  const source = cardSource(screened, screened.signals);
  const request = {
    user: prompt.user(source),
    replySchema: replySchema(policy, source),
    maxOutputTokens: MAX_OUTPUT_TOKENS,
  };
  return {
    secrets: { canary, instructions },
    async ask(violations) {
      try {
        return await model.complete({ ...request, system: instructions + retryNote(violations) });
      } catch {
        return { kind: "outage", reason: "The model call failed." };
      }
    },
  };
}

function retryNote(violations: readonly ViolationCode[]): string {
  if (violations.length === 0) return "";
  return `\n\nAn earlier answer was refused with these codes: ${violations.join(", ")}. Write one that avoids them.`;
}
