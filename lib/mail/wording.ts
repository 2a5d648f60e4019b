// Mail is plain text. A template is read once, from left to right, so a value is never taken for a placeholder.
import { z } from "zod";
import type { Event } from "@/lib/platform/database/types";
import { formatDates } from "@/lib/platform/format";
import { requiredLine, storableText } from "@/lib/platform/parse-input";
import { runtime } from "@/lib/platform/runtime";
import { hasLink } from "@/lib/policy/links";
import { findInvisible } from "@/lib/text/invisible";
import type { Addressee } from "./addressees";

export const WORDING_LIMITS = { subject: 200, body: 10_000 };

export interface Wording {
  subject: string;
  body: string;
}

/** Each placeholder, with what it stands for. */
export const PLACEHOLDERS = {
  name: "The speaker's name, or “speaker”",
  title: "The title in quotation marks, or “proposal 12”",
  number: "The proposal's number",
  format: "Its format, or “session”",
  event: "The event's name",
  dates: "The event's dates",
  link: "Where a speaker signs in to see their proposals",
};

type Placeholder = keyof typeof PLACEHOLDERS;

const PLACEHOLDER = /\{(\w+)\}/g;
const ABOUT_A_PROPOSAL = /\{(title|number|format)\}/;

function knownPlaceholders(text: string, context: z.RefinementCtx): void {
  const unknown = [...text.matchAll(PLACEHOLDER)].find(([, name]) => !Object.hasOwn(PLACEHOLDERS, name!));
  if (unknown) context.addIssue(`There is no placeholder ${unknown[0].slice(0, 40)}.`);
}

/** Text that is sent as it stands. */
export const finishedSchema = z.object({
  subject: requiredLine(WORDING_LIMITS.subject),
  body: storableText(WORDING_LIMITS.body).min(1, "Fill this in."),
});

export const wordingSchema = z.object({
  subject: finishedSchema.shape.subject.superRefine(knownPlaceholders),
  body: finishedSchema.shape.body.superRefine(knownPlaceholders),
});

/** Whether a speaker with two proposals needs two mails. */
export function isAboutAProposal({ subject, body }: Wording): boolean {
  return ABOUT_A_PROPOSAL.test(`${subject} ${body}`);
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** A mail reader makes a link of whatever looks like one, and it would seem to come from the organizers. */
function harmless(typed = ""): string | null {
  const line = oneLine(typed);
  return line && findInvisible(line).length === 0 && !hasLink(line, () => "") ? line : null;
}

export interface Filled extends Wording {
  /** A stand-in took the place of the name or the title. */
  neutral: boolean;
}

export function fill(wording: Wording, event: Event, to: Pick<Addressee, "number" | "format" | "typed">): Filled {
  let neutral = false;
  const standIn = (words: string): string => {
    neutral = true;
    return words;
  };
  const values: Record<Placeholder, () => string> = {
    name: () => harmless(to.typed?.name) ?? standIn("speaker"),
    title: () => {
      const title = harmless(to.typed?.title);
      return title ? `“${title}”` : standIn(`proposal ${to.number}`);
    },
    number: () => String(to.number),
    format: () => oneLine(to.format ?? "session"),
    event: () => oneLine(event.name),
    dates: () => formatDates(event),
    link: () => `${runtime().settings.url}/account`,
  };
  const filled = (text: string): string =>
    text.replace(PLACEHOLDER, (whole, name: Placeholder) => (Object.hasOwn(values, name) ? values[name]() : whole));
  const [subject, body] = [filled(wording.subject), `${filled(wording.body)}\n`];
  return { subject, body, neutral };
}
