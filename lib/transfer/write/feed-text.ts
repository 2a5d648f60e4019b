import { unicodeEscape } from "@/lib/agent/escape-json";
import type { Session } from "@/lib/releases/programme";

/** XML and iCalendar cannot hold control characters, and one of them would spoil the whole feed. */
export function withoutControls(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/[\0-\b\v\f\x0e-\x1f\x7f-\x9f\ufffe\uffff]/g, " ");
}

/** JSON escapes only the first 32 controls, and a terminal obeys the others too. */
export function jsonText(value: object, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f]/g, unicodeEscape);
}

/** The formats have no place for a card, so its summary is the abstract, and the speaker's own text follows it. */
export function describeSession({ card, abstract }: Session): { abstract: string; description: string } {
  if (!card) return { abstract, description: "" };
  const takeaways = card.takeaways.map((takeaway) => `- ${takeaway}`).join("\n");
  return { abstract: card.summary, description: [takeaways, abstract].filter(Boolean).join("\n\n") };
}

export function sessionUrl(eventUrl: string, session: Session): string {
  return `${eventUrl}/session/${session.number}`;
}
