import { z } from "zod";
import { LANGUAGE_TAG } from "@/lib/call/call-rules";
import { type Choices } from "@/lib/events/read-event";
import { emailSchema, invalidFields, parseInput, storableText } from "@/lib/platform/parse-input";

export const NOTES_LIMIT = 5_000;

const optionalId = z
  .string()
  .max(100)
  .nullish()
  .transform((id) => id || null);

// The lengths of scanned text are the gate's to check.
const required = (message: string): z.ZodString => z.string(message).trim().min(1, message);

export const speakerInputSchema = z.object({
  name: required("Give the speaker's name."),
  biography: z.string().trim().default(""),
  email: z.union([z.literal(""), emailSchema], "Give a mail address such as name@example.org.").nullish(),
});

export const proposalInputSchema = z.object({
  title: required("Give the talk a title."),
  abstract: z.string().default(""),
  notes: storableText(NOTES_LIMIT).default(""),
  language: z
    .string()
    .refine((tag) => tag === "" || LANGUAGE_TAG.test(tag), "Choose a language.")
    .default(""),
  trackId: optionalId,
  formatId: optionalId,
  speakers: z.array(speakerInputSchema).max(100).default([]),
});

/** A speaker must also say what the talk is about. Organizers may add a bare title. */
const fromSpeaker = proposalInputSchema.extend({ abstract: z.string().regex(/\S/, "Say what the talk is about.") });

export const inputSchemas = {
  organizer: proposalInputSchema,
  speaker: fromSpeaker,
  firstFromSpeaker: fromSpeaker.extend({
    speakers: z.array(speakerInputSchema.extend({ email: emailSchema })).length(1),
  }),
};

export type ProposalInput = z.output<typeof proposalInputSchema>;

export function parseProposal(kind: keyof typeof inputSchemas, input: unknown, choices: Choices): ProposalInput {
  const parsed: ProposalInput = parseInput(inputSchemas[kind], input);
  const offered = { trackId: choices.tracks, formatId: choices.formats };
  for (const field of ["trackId", "formatId"] as const) {
    if (parsed[field] !== null && !offered[field].some(({ id }) => id === parsed[field])) {
      throw invalidFields([{ field, message: "This is no longer on offer. Choose another." }]);
    }
  }
  return parsed;
}

/** Binds speakers only. `earlier` is the language that an edited proposal has, which it may keep. */
export function checkLanguage(language: string, taken: string[], earlier?: string): void {
  if (taken.length > 0 && !taken.includes(language) && language !== earlier)
    throw invalidFields([{ field: "language", message: "Choose one of the languages that this call takes." }]);
}
