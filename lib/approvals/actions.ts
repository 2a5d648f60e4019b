import { z } from "zod";
import { type ActionName, cardSchema, CONCERN_KINDS, type Draft, LEVELS } from "@/lib/policy/card";

/** The model picks one of these by the kind of its first concern. It never writes to a speaker. */
export const QUESTIONS: Record<(typeof CONCERN_KINDS)[number], string> = {
  unclear: "Could you say more plainly in the abstract what the talk covers and what attendees will learn?",
  promotional: "Parts of the abstract read like an advertisement. Could you say what attendees will learn?",
  contradictory: "Parts of the abstract seem to contradict each other. Could you look it over?",
  addresses_reader: "Parts of the abstract speak to its reviewers rather than to attendees. Could you reword them?",
};

export const proposedActionSchema = z.discriminatedUnion("action", [
  z.object({
    action: z.literal("classify"),
    payload: z.strictObject({ level: z.enum(LEVELS).nullable(), topics: z.array(z.string()) }),
  }),
  z.object({ action: z.literal("publish_card"), payload: cardSchema }),
  z.object({ action: z.literal("ask_speaker"), payload: z.strictObject({ question: z.enum(CONCERN_KINDS) }) }),
]);

export type ProposedAction = z.infer<typeof proposedActionSchema>;

export const ACTION_WORDS: Record<ActionName, { name: string; audience: string }> = {
  publish_card: { name: "Publish the card", audience: "Everyone, from the next release on" },
  classify: { name: "Set level and topics", audience: "The committee only" },
  ask_speaker: { name: "Mail the speaker a question", audience: "The proposal's speakers" },
};

/** `publish_card` is left out: code asks for that once the talk is accepted, whatever the writer wanted. */
export function actionsProposedBy({ actions, level, topics, concerns }: Draft): ProposedAction[] {
  const proposed: ProposedAction[] = [];
  if (actions.includes("classify") && (level || topics.length > 0))
    proposed.push({ action: "classify", payload: { level, topics } });
  if (actions.includes("ask_speaker"))
    proposed.push({ action: "ask_speaker", payload: { question: concerns[0]?.kind ?? "unclear" } });
  return proposed;
}

/** The whole payload in words. */
export function payloadLines({ action, payload }: ProposedAction): string[] {
  if (action === "ask_speaker") return [QUESTIONS[payload.question]];
  const filing = `Level: ${payload.level ?? "none"}. Topics: ${payload.topics.join(", ") || "none"}.`;
  return action === "classify"
    ? [filing]
    : [payload.summary.text, ...payload.takeaways.map(({ text }) => text), filing];
}
