import { symmetricDecrypt } from "better-auth/crypto";
import type { Mail } from "@/lib/platform/database/types";
import { logError } from "@/lib/platform/log";
import { handOver } from "@/lib/platform/mail-transport";
import { runtime } from "@/lib/platform/runtime";
import { fromNow, HOUR, MINUTE } from "@/lib/platform/time";

const RETRY_DELAYS = [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR];
const LEASE = 2 * MINUTE;

/** Delivers the mail that is due first. Returns false if none is due. */
export async function deliverNextMail(): Promise<boolean> {
  const { db } = runtime();
  // Somebody is waiting for a link, and it may expire: it does not queue behind a thousand decisions.
  const mail = (await firstDue({ sealed: true })) ?? (await firstDue({ sealed: false }));
  if (!mail) return false;
  const { count } = await db.mail.updateMany({
    where: { id: mail.id, state: "queued", attempts: mail.attempts },
    data: { attempts: { increment: 1 }, dueAt: fromNow(LEASE) },
  });
  if (count === 0) return true;
  const data = { dueAt: new Date(), ...(await attempt(mail)) };
  // A delivery is a fact. A failure must not bring back a mail that was withdrawn meanwhile.
  const unchanged = data.state === "sent" ? {} : ({ state: "queued", attempts: mail.attempts + 1 } as const);
  await db.mail.updateMany({ where: { id: mail.id, ...unchanged }, data });
  return true;
}

function firstDue({ sealed }: { sealed: boolean }): Promise<Mail | null> {
  return runtime().db.mail.findFirst({
    where: { state: "queued", sealed, dueAt: { lte: new Date() } },
    orderBy: { dueAt: "asc" },
  });
}

async function attempt(mail: Mail): Promise<Partial<Mail>> {
  const { settings, secret } = runtime();
  try {
    const text = mail.sealed ? await symmetricDecrypt({ key: secret, data: mail.body }) : mail.body;
    await handOver(settings, { id: mail.id, to: mail.recipient, subject: mail.subject, text });
    return { state: settings.smtpUrl ? "sent" : "not_sent", problem: null, body: mail.sealed ? "" : mail.body };
  } catch (error) {
    logError("Mail was not delivered", error, { mailId: mail.id });
    const { responseCode, code } = error as { responseCode?: number; code?: string };
    const problem = responseCode
      ? `The mail server answered ${responseCode}.`
      : `The mail could not be handed over (${code ?? "unknown fault"}).`;
    const delay = responseCode && responseCode >= 500 ? undefined : RETRY_DELAYS[mail.attempts];
    return delay === undefined ? { state: "failed", problem } : { dueAt: fromNow(delay), problem };
  }
}
