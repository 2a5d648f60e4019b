// Fixed messages. They go to addresses that nobody has verified, so none holds a word that a submitter typed.
import { runtime } from "@/lib/platform/runtime";

export interface Message {
  kind: string;
  subject: string;
  body: string;
  /** The body holds a link that grants access. */
  sealed?: boolean;
}

interface Named {
  name: string;
}

function paragraphs(...parts: string[]): string {
  return `${parts.join("\n\n")}\n`;
}

function signInPage(): string {
  return `${runtime().settings.url}/sign-in`;
}

function howToOpen(): string {
  return `Open it with the private link from your receipt, or sign in with this address:\n${signInPage()}`;
}

export function signInMail(link: string, minutes: number): Message {
  return {
    kind: "sign_in",
    sealed: true,
    subject: "Your Stagedoor sign-in link",
    body: paragraphs(
      `This link signs you in once, within ${minutes} minutes:`,
      link,
      "If you did not ask for it, ignore this mail.",
    ),
  };
}

export function invitationMail(event: Named, role: string): Message {
  return {
    kind: "invitation",
    subject: `Join the team of ${event.name}`,
    body: paragraphs(
      `You have been given the ${role} role for ${event.name}. Sign in with this address to begin:`,
      signInPage(),
    ),
  };
}

export function privateLinkMail(event: Named, number: number, link: string, reason: "receipt" | "new_link"): Message {
  return {
    kind: reason,
    sealed: true,
    subject:
      reason === "receipt"
        ? `${event.name} received proposal ${number}`
        : `A new link to proposal ${number} for ${event.name}`,
    body: paragraphs(
      `${event.name} has a proposal in your name. Anyone with this private link can read, change or withdraw it:`,
      link,
      `If you did not send it, sign in with this address and disown it:\n${signInPage()}`,
    ),
  };
}

export function questionMail(event: Named, number: number, question: string): Message {
  return {
    kind: "question",
    subject: `A question about proposal ${number} for ${event.name}`,
    body: paragraphs(`The organizers of ${event.name} have read your proposal.`, question, howToOpen()),
  };
}
