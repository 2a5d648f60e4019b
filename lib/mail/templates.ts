import type { Queries } from "@/lib/platform/database/types";
import type { Wording } from "./wording";

export const TEMPLATE_KINDS = ["accepted", "waitlisted", "rejected", "reminder"] as const;

export type TemplateKind = (typeof TEMPLATE_KINDS)[number];

function letter(...paragraphs: string[]): string {
  return ["Dear {name},", ...paragraphs, "The organizers of {event}"].join("\n\n");
}

const HOW_TO_ANSWER =
  "Sign in with this address, open the proposal, and confirm or decline:\n{link}\n\n" +
  "If you have a private link to the proposal, you can answer there too.";

// Each subject differs from the receipt's and from the others, and those that need an answer begin by asking for it.
export const BUILT_IN: Record<TemplateKind, Wording> = {
  accepted: {
    subject: "Please confirm: {title} is accepted for {event}",
    body: letter(
      "We are glad to accept {title} for {event}, {dates}.",
      `Please tell us whether you can come. ${HOW_TO_ANSWER}`,
    ),
  },
  waitlisted: {
    subject: "{event}: {title} is on the waiting list",
    body: letter(
      "Thank you for sending us {title}. We have no place for it at present, and have put it on the waiting list. We will write again if a place comes free.",
      "If you can no longer come, please withdraw it:\n{link}",
    ),
  },
  rejected: {
    subject: "{event}: our decision on {title}",
    body: letter(
      "Thank you for sending us {title}. We are sorry to say that we cannot include it in the programme of {event}.",
      "We hope that you will propose a talk again.",
    ),
  },
  reminder: {
    subject: "Reminder: please confirm {title} for {event}",
    body: letter("We accepted {title} for {event}, {dates}, and have not had your answer yet.", HOW_TO_ANSWER),
  },
};

export async function readTemplates(queries: Queries, eventId: string): Promise<Record<TemplateKind, Wording>> {
  const own = await queries.mailTemplate.findMany({ where: { eventId } });
  return { ...BUILT_IN, ...Object.fromEntries(own.map(({ kind, subject, body }) => [kind, { subject, body }])) };
}
