import { z } from "zod";
import { Refusal } from "./refusal";

/** Parses a command's input, or refuses with a message for each field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw invalidFields(parsed.error.issues.map(({ path, message }) => ({ field: path.join("."), message })));
}

export function invalidFields(faults: readonly { field: string; message: string }[]): Refusal {
  const fields = Object.fromEntries(faults.toReversed().map(({ field, message }) => [field, message]));
  const summary = faults.slice(0, 3).map(({ field, message }) => (field ? `${field}: ${message}` : message));
  return new Refusal("invalid", summary.join(" "), fields);
}

/** Text that both databases can store: PostgreSQL refuses NUL, and half a surrogate pair would be altered. */
export function storableText(maxLength: number): z.ZodString {
  return z
    .string("Fill this in.")
    .trim()
    .max(maxLength, `Keep this to ${maxLength.toLocaleString("en")} characters.`)
    .refine((text) => !text.includes("\0") && text.isWellFormed(), "This holds a character that cannot be stored.");
}

export function requiredLine(maxLength: number): z.ZodString {
  return storableText(maxLength)
    .min(1, "Fill this in.")
    .regex(/^\P{Cc}*$/u, "Keep this to one line of plain text.");
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  const message = `Give a whole number from ${min} to ${max.toLocaleString("en")}.`;
  return z.preprocess(
    (value) => (value === "" ? NaN : Number(value)),
    z.int(message).min(min, message).max(max, message),
  );
}

export const emailSchema = z
  .string("Give a mail address.")
  .trim()
  .toLowerCase()
  .max(254, "This address is too long.")
  .pipe(z.email({ pattern: z.regexes.html5Email, error: "Give a mail address such as name@example.org." }));

/** A text area with one item a line. */
export const linesSchema = z
  .string()
  .default("")
  .transform((text) => [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean));
