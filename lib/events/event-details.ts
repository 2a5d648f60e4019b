import { z } from "zod";
import { linesSchema, requiredLine, storableText } from "@/lib/platform/parse-input";
import { fromLocal, isTimeZone } from "@/lib/platform/time";

// First path segments that belong to the app.
const RESERVED = ["account", "api", "new", "organize", "review", "setup", "sign-in", "test"];

export const slugSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9_-]{0,59}$/, "Use letters, digits and hyphens, such as devconf-2027.")
  .refine((slug) => !RESERVED.includes(slug), "Stagedoor uses this address itself. Choose another.");

export function slugFrom(name: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, 60);
}

const DEFAULT_MINUTES = 30;

/** "Workshop, 90" is a format with its length in minutes. */
function readFormat(line: string): { name: string; minutes: number } {
  const [, name = line, minutes = DEFAULT_MINUTES] =
    /^(.{1,200}?)\s*[,;:(]\s*(\d+)\s*(?:min\w*)?\)?$/i.exec(line) ?? [];
  return { name, minutes: Number(minutes) };
}

const formatSchema = z.object({
  name: requiredLine(200),
  minutes: z
    .int()
    .min(0)
    .max(24 * 60, "A format can last at most 1,440 minutes."),
});

const localTime = z
  .union([z.literal(""), z.iso.datetime({ local: true, precision: -1 }).regex(/\d$/)], "Give a date and a time.")
  .default("");

/** The fields of the event form. Tracks and formats are one a line. */
export const eventDetailsSchema = z
  .object({
    name: requiredLine(200),
    description: storableText(5_000).default(""),
    timeZone: z.string().trim().refine(isTimeZone, "Choose a time zone such as Europe/Berlin."),
    startsOn: z.iso.date("Give the first day."),
    endsOn: z.iso.date("Give the last day."),
    opensAt: localTime,
    deadline: localTime,
    tracks: linesSchema.pipe(z.array(requiredLine(200)).max(1_000)),
    formats: linesSchema
      .transform((lines) => lines.map(readFormat))
      .pipe(z.array(formatSchema).max(1_000))
      .refine(
        (formats) => new Set(formats.map(({ name }) => name)).size === formats.length,
        "Two formats have the same name. Give each its own, such as Short talk and Long talk.",
      ),
  })
  .refine(({ startsOn, endsOn }) => startsOn <= endsOn, {
    path: ["endsOn"],
    error: "The last day is before the first.",
  })
  .refine(({ opensAt, deadline }) => !opensAt || opensAt < deadline, {
    path: ["deadline"],
    error: "Give a deadline that comes after the opening.",
  })
  .transform((details) => ({
    ...details,
    opensAt: details.opensAt ? fromLocal(details.opensAt, details.timeZone) : null,
    deadline: details.deadline ? fromLocal(details.deadline, details.timeZone) : null,
  }));

export type EventDetails = z.output<typeof eventDetailsSchema>;

interface CallTimes {
  opensAt?: Date | null;
  deadline: Date | null;
}

export function callState({ opensAt, deadline }: CallTimes): "upcoming" | "open" | "closed" {
  if (deadline === null || Date.now() >= deadline.getTime()) return "closed";
  return opensAt && Date.now() < opensAt.getTime() ? "upcoming" : "open";
}

export function isCallOpen(times: CallTimes): boolean {
  return callState(times) === "open";
}
