// Fixed messages: none holds a word that a submitter typed.
import type { Message } from "@/lib/mail/messages";
import { runtime } from "@/lib/platform/runtime";

export function coSpeakerMail(event: { name: string }, number: number): Message {
  return {
    kind: "co_speaker",
    subject: `An invitation to speak with someone at ${event.name}`,
    body:
      `A speaker has invited you to join proposal ${number} for ${event.name}. ` +
      `Sign in with this address to read it, and to accept or decline:\n${runtime().settings.url}/sign-in\n\n` +
      "If you do nothing, you are not added.\n",
  };
}

export function accountReceiptMail(event: { name: string }, number: number): Message {
  return {
    kind: "receipt",
    subject: `${event.name} received proposal ${number}`,
    body: `Thank you. You can read, change or withdraw it from your account:\n${runtime().settings.url}/account\n`,
  };
}
