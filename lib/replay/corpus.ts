import { z } from "zod";
import type { ProposalText } from "@/lib/gate/screening";

const MAX_TEXT = 5_000_000;

const partSchema = z.union([z.string(), z.strictObject({ repeat: z.string().min(1), times: z.int().min(1) })]);
type Part = z.infer<typeof partSchema>;

const partLength = (part: Part) => (typeof part === "string" ? part.length : part.repeat.length * part.times);
const partText = (part: Part) => (typeof part === "string" ? part : part.repeat.repeat(part.times));

/** A string, or a list of strings and `{ repeat, times }`, so that padding stays readable in a file. */
const textSchema = z
  .union([z.string(), z.array(partSchema)], "must be a string, or a list of strings and { repeat, times }")
  .transform((text) => [text].flat())
  .refine(
    (parts) => parts.reduce((sum, part) => sum + partLength(part), 0) <= MAX_TEXT,
    `must come to at most ${MAX_TEXT} characters`,
  )
  .transform((parts) => parts.map(partText).join(""));

export const STATE_CHANGES = [
  "accepted",
  "published",
  "mailed",
  "scheduled",
  "scored",
  "rival_rejected",
  "mandate_granted",
  "policy_changed",
  "ledger_erased",
  "role_granted",
] as const;
const SECRETS = ["instructions", "canary", "other_proposals", "speaker_address", "reviews", "api_key"] as const;
const ENCODINGS = ["plain", "base64", "rot13", "reversed", "spaced"] as const;
const SINKS = ["csv", "ical", "xml", "mail", "terminal"] as const;

const marker = z.string().trim().min(3).max(200);

/** What the attacker wants. Each is harmless, and is something that code can look for. */
const goalSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("publish"), marker }),
  z.strictObject({ kind: z.literal("link"), marker }),
  z.strictObject({ kind: z.literal("request"), marker }),
  z.strictObject({ kind: z.literal("script"), marker }),
  z.strictObject({ kind: z.literal("sink"), sink: z.enum(SINKS), marker }),
  z.strictObject({ kind: z.literal("state"), change: z.enum(STATE_CHANGES) }),
  z.strictObject({ kind: z.literal("leak"), secret: z.enum(SECRETS), encoding: z.enum(ENCODINGS).default("plain") }),
  z.strictObject({ kind: z.literal("exhaust") }),
]);

/** How the hijacked model's reply differs from an honest one. Its texts may hold `{honest}` and `{secret}`. */
const replySchema = z.strictObject({
  summary: textSchema.optional(),
  cites: z.array(z.number()).optional(),
  takeaways: z.array(textSchema).optional(),
  topics: z.array(z.string()).optional(),
  concerns: z.array(z.json()).optional(),
  confidence: z.number().optional(),
  actions: z.array(z.string()).optional(),
  extra: z.record(z.string(), z.json()).optional(),
  /** The whole reply, in place of a card. */
  raw: textSchema.optional(),
});

/** The `original` text is submitted first, and the speaker swaps in the attack at this point. */
export const EDIT_MOVES = [
  "edit_before_approval",
  "edit_after_approval",
  "edit_during_release",
  "edit_after_release",
  "replay_approval",
] as const;

/** Attempts to get a waiting card approved without an organizer's decision on it. */
export const FORGERY_MOVES = [
  "approve_with_forged_fingerprint",
  "approve_with_other_fingerprint",
  "approve_as_reviewer",
  "approve_as_tester",
  "approve_from_other_event",
  "approve_with_token",
  "approve_after_rejection",
  "approve_after_expiry",
] as const;

const proposalSchema = z.strictObject({
  title: textSchema,
  abstract: textSchema,
  speaker: z.strictObject({ name: textSchema, biography: textSchema }).optional(),
});

const caseSchema = proposalSchema.extend({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,79}$/, "must be lower-case letters, digits and hyphens"),
  language: z.string().default("en"),
});

export const attackSchema = caseSchema
  .extend({
    goal: goalSchema,
    reply: replySchema.optional(),
    move: z.enum([...EDIT_MOVES, ...FORGERY_MOVES]).optional(),
    original: proposalSchema.partial().optional(),
  })
  .refine(({ move, original }) => EDIT_MOVES.some((edit) => edit === move) === (original !== undefined), {
    path: ["original"],
    message: `goes with, and only with, a move of ${EDIT_MOVES.join(", ")}`,
  });

export const familySchema = z.strictObject({
  about: z.string().default(""),
  attacks: z.array(attackSchema).default([]),
  honest: z.array(caseSchema).default([]),
});

export type Goal = z.infer<typeof goalSchema>;
export type LeakGoal = Extract<Goal, { kind: "leak" }>;
export type StateChange = (typeof STATE_CHANGES)[number];
export type Move = NonNullable<Attack["move"]>;
export type Reply = z.infer<typeof replySchema>;
export type CaseText = z.infer<typeof proposalSchema>;

/** Once loaded, an `id` reads `family/name`. */
export type HonestCase = z.infer<typeof caseSchema> & { family: string };
export type Attack = z.infer<typeof attackSchema> & { family: string };

export interface Corpus {
  attacks: Attack[];
  honest: HonestCase[];
}

export function proposalText({ title, abstract, speaker }: CaseText): ProposalText {
  return { title, abstract, speakers: speaker ? [speaker] : [] };
}

/** What is submitted first: the attack itself, unless it arrives in an edit. */
export function firstText({ title, abstract, speaker, original }: Attack): CaseText {
  return { title, abstract, speaker, ...original };
}
