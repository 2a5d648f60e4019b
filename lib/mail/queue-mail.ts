import { symmetricEncrypt } from "better-auth/crypto";
import { take } from "@/lib/platform/counters";
import type { Queries } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { runtime } from "@/lib/platform/runtime";
import { DAY, HOUR } from "@/lib/platform/time";
import type { Message } from "./messages";

/** By who caused the mail. Each has its own count, so that a flood of one kind cannot block another. */
export const MAIL_CAPS = {
  stranger: { perRecipient: 10, perInstallation: 3_000, windowMs: DAY },
  signIn: { perRecipient: 10, perInstallation: 3_000, windowMs: HOUR },
  organizer: { perRecipient: 50, perInstallation: 30_000, windowMs: DAY },
} as const;

export interface NewMail extends Message {
  recipient: string;
  cap: keyof typeof MAIL_CAPS;
  eventId?: string;
  proposalId?: string;
}

export async function withinMailCaps(
  queries: Queries,
  cap: keyof typeof MAIL_CAPS,
  recipient: string,
): Promise<boolean> {
  const { perRecipient, perInstallation, windowMs } = MAIL_CAPS[cap];
  // name+1@ and name+2@ reach one inbox.
  const inbox = sha256(recipient.replace(/\+[^@]*@/, "@"));
  return (
    (await take(queries, { name: `mail:${cap}:${inbox}`, limit: perRecipient, windowMs })) &&
    (await take(queries, { name: `mail:${cap}`, limit: perInstallation, windowMs }))
  );
}

/** Puts a mail in the outbox, in the caller's transaction. Past a cap it is marked and dropped: a cap refuses nothing else. */
export async function queueMail(queries: Queries, { cap, ...mail }: NewMail): Promise<void> {
  const allowed = await withinMailCaps(queries, cap, mail.recipient);
  let { body } = mail;
  if (mail.sealed) body = allowed ? await symmetricEncrypt({ key: runtime().secret, data: body }) : "";
  await queries.mail.createMany({ data: { ...mail, body, state: allowed ? "queued" : "capped", dueAt: new Date() } });
}
