import { z } from "zod";

export const LEVELS = ["beginner", "intermediate", "advanced"] as const;
export const CONCERN_KINDS = ["addresses_reader", "unclear", "promotional", "contradictory"] as const;
export const ACTIONS = ["classify", "publish_card", "ask_speaker"] as const;

export type Level = (typeof LEVELS)[number];
export type ActionName = (typeof ACTIONS)[number];
export type Writer = "model" | "extract" | "organizer";

/** `cites` are sentence numbers, counted from 1. */
const statementSchema = z.strictObject({ text: z.string(), cites: z.array(z.int()) });

/** The part of a card that may become public. */
export const cardSchema = z.strictObject({
  summary: statementSchema,
  takeaways: z.array(statementSchema),
  level: z.enum(LEVELS).nullable(),
  topics: z.array(z.string()),
});

/** What a writer hands in: the card, and remarks that are never public. */
export const draftSchema = cardSchema.extend({
  concerns: z.array(z.strictObject({ kind: z.enum(CONCERN_KINDS), sentence: z.int() })),
  confidence: z.number().nullable(),
  actions: z.array(z.enum(ACTIONS)),
});

export type Statement = z.infer<typeof statementSchema>;
export type CardContent = z.infer<typeof cardSchema>;
export type Draft = z.infer<typeof draftSchema>;

/** The text that a card describes. */
export interface CardSource {
  title: string;
  sentences: readonly string[];
  /** Numbers of the sentences that carry a standing signal. */
  flagged: readonly number[];
}

/** The model's own concerns, and those that code attaches for each signal and conflict. */
export interface Concern {
  kind: (typeof CONCERN_KINDS)[number] | "signal" | "conflict";
  sentence: number | null;
}
