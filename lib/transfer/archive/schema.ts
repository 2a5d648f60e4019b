import { z } from "zod";
import { ANSWER_LIMIT } from "@/lib/call/question-kinds";
import { MAX_QUESTIONS } from "@/lib/call/questions";
import { Audience, QuestionKind } from "@/lib/generated/sqlite/enums";
import { isTimeZone, MINUTE } from "@/lib/platform/time";
import { cardSchema, LEVELS } from "@/lib/policy/card";
import { cardPolicySchema } from "@/lib/policy/card-policy";
import { MOST_MINUTES } from "@/lib/schedule/schedule";
import { IMPORT_LIMITS, refuse } from "../limits";

const storable = z
  .string()
  .refine((text) => !text.includes("\0") && text.isWellFormed(), "It holds a character that cannot be stored");
const name = storable.min(1).max(IMPORT_LIMITS.label);
const id = storable.min(1).max(2 * IMPORT_LIMITS.label);
const instant = z.iso.datetime({ offset: true }).regex(/^(19[7-9]|[2-8])/, "The year is out of range");
const minutes = z.int().min(0).max(MOST_MINUTES);
const count = z.int().min(0).max(1_000_000_000);
const state = z.enum(["submitted", "accepted", "waitlisted", "rejected", "withdrawn"]);
const few = <Item extends z.ZodType>(item: Item) => z.array(item).max(IMPORT_LIMITS.entries).default([]);

const span = z
  .object({ start: instant, end: instant })
  .refine(({ start, end }) => Date.parse(start) <= Date.parse(end), "It ends before it starts");

const slot = span
  .safeExtend({
    id: z.guid(),
    room: name.nullable(),
    pinned: z.boolean().default(false),
    plenary: z.boolean().default(false),
  })
  .refine(({ start, end }) => Date.parse(end) - Date.parse(start) <= MOST_MINUTES * MINUTE, "It lasts too long");

const question = z.object({
  label: name,
  hint: storable.max(1_000),
  kind: z.enum(QuestionKind),
  options: storable.max(100_000),
  audience: z.enum(Audience),
  required: z.boolean(),
  perSpeaker: z.boolean(),
  retired: z.boolean(),
});

/** What has a default is left out of the public export. */
const session = z.object({
  id,
  title: storable.min(1),
  abstract: storable,
  language: storable.max(40),
  track: name.nullable(),
  format: name.nullable(),
  speakers: z
    .array(
      z.object({
        id,
        name: storable.min(1),
        biography: storable,
        creditOnly: z.boolean().default(false),
        email: z.email({ pattern: z.regexes.unicodeEmail }).max(254).nullable().default(null),
      }),
    )
    .max(IMPORT_LIMITS.speakersPerEntry),
  slots: z.array(slot).max(1_000),
  card: cardSchema
    .extend({
      writer: z.enum(["model", "extract", "organizer"]),
      confidence: z.number().min(0).max(1).nullable().default(null),
    })
    .nullable(),
  state: state.default("accepted"),
  announcedState: state.default("accepted"),
  confirmedAt: instant.nullable().default(null),
  declinedAt: instant.nullable().default(null),
  /** Occurrences that wait in the schedule's tray. */
  unplaced: z
    .array(z.object({ minutes: minutes.nullable(), plenary: z.boolean() }))
    .max(1_000)
    .default([]),
  /** `question` is a place in the list of questions, from 0. */
  answers: z
    .array(z.object({ question: count, speaker: id.nullable(), value: storable.max(2 * ANSWER_LIMIT) }))
    .max(MAX_QUESTIONS * IMPORT_LIMITS.speakersPerEntry)
    .default([]),
  notes: storable.default(""),
  minutes: minutes.nullable().default(null),
  audience: count.nullable().default(null),
  level: z.enum(LEVELS).nullable().default(null),
  topics: z
    .array(name.regex(/^[^|]+$/))
    .max(100)
    .default([]),
  takenDown: z.boolean().default(false),
  cardTakenDown: z.boolean().default(false),
});

/** Stagedoor's own JSON: the one description of what the export writes and the import reads. */
const archiveSchema = z.object({
  stagedoor: z.literal(1, "This version of Stagedoor reads only version 1"),
  event: z.object({
    name,
    timeZone: z.string().refine(isTimeZone, "It is not a time zone"),
    startsOn: z.iso.date(),
    endsOn: z.iso.date(),
    settings: z
      .object({
        description: storable.max(5_000),
        opensAt: instant.nullable(),
        deadline: instant.nullable(),
        languages: z
          .string()
          .max(1_000)
          .regex(/^[a-z\d -]*$/i),
        proposalCap: count.nullable(),
        changeoverMinutes: minutes,
        policy: cardPolicySchema.nullable(),
      })
      .optional(),
  }),
  questions: z.array(question).max(MAX_QUESTIONS).default([]),
  tracks: few(name),
  formats: few(z.object({ name, minutes })),
  rooms: few(z.object({ name, capacity: count.nullable(), openings: few(span).unwrap().optional() })),
  availability: few(z.object({ speaker: id, times: few(span) })),
  sessions: few(session),
  breaks: few(slot.safeExtend({ title: storable.max(300) })),
});

export type Archive = z.output<typeof archiveSchema>;
export type ArchivedSession = Archive["sessions"][number];
export type WrittenArchive = z.input<typeof archiveSchema>;

export function parseArchive(json: unknown): Archive {
  const { data, error } = archiveSchema.safeParse(json);
  const [issue] = error?.issues ?? [];
  return data ?? refuse(`This Stagedoor export is damaged at ${issue?.path.join(".")}: ${issue?.message}.`);
}
