// A draft never changes: new wording is a new row. So an id names exactly the text that an organizer saw.
import type { Change } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import { insertRows } from "@/lib/platform/database/insert-rows";
import type { Mail, Prisma } from "@/lib/platform/database/types";
import { eraseMail } from "@/lib/speakers/erasure/erase-mail";
import type { Addressee } from "./addressees";
import { fill, type Wording } from "./wording";

type Purpose = Pick<Mail, "kind" | "assumes" | "announces">;

export type Draft = Purpose & Pick<Mail, "proposalId" | "recipient" | "subject" | "body" | "neutral">;

export function draftFor({ event }: Pick<Change, "event">, to: Addressee, wording: Wording, purpose: Purpose): Draft {
  return { ...purpose, ...fill(wording, event, to), proposalId: to.proposalId, recipient: to.email };
}

export async function addDrafts({ tx, event, now }: Change, drafts: Draft[]): Promise<void> {
  const shared = { eventId: event.id, state: "draft", dueAt: now, createdAt: now } as const;
  for (const batch of inBatches(drafts))
    await insertRows(
      tx,
      "Mail",
      batch.map((draft) => ({ ...draft, ...shared, id: crypto.randomUUID() })),
    );
}

/** One that came back to the outbox may have left a file, which no erasure could find once its row is gone. */
export async function deleteMails({ tx }: Change, mails: { id: string }[]): Promise<void> {
  for (const batch of inBatches(mails)) {
    const id = { in: batch.map((mail) => mail.id) };
    await eraseMail(tx, { id, problem: { not: null } });
    await tx.mail.deleteMany({ where: { id } });
  }
}

export async function updateMails(
  { tx }: Change,
  mails: { id: string }[],
  data: Prisma.MailUpdateManyMutationInput,
): Promise<void> {
  for (const batch of inBatches(mails))
    await tx.mail.updateMany({ where: { id: { in: batch.map(({ id }) => id) } }, data });
}

export function placeOf({ kind, proposalId, recipient }: Pick<Mail, "kind" | "proposalId" | "recipient">): string {
  return `${kind} ${proposalId} ${recipient}`;
}

/**
 * Makes `present` into `wanted`, keeping each draft that is right already or was reworded by an organizer.
 * Returns the proposals whose drafts changed.
 */
export async function replaceDrafts(change: Change, present: Mail[], wanted: Draft[]): Promise<Set<string | null>> {
  const missing = new Map(wanted.map((draft) => [placeOf(draft), draft]));
  const outdated: Mail[] = [];
  for (const mail of present) {
    const draft = missing.get(placeOf(mail));
    if (draft && (mail.edited || (draft.subject === mail.subject && draft.body === mail.body)))
      missing.delete(placeOf(mail));
    else outdated.push(mail);
  }
  await deleteMails(change, outdated);
  await addDrafts(change, [...missing.values()]);
  return new Set([...outdated, ...missing.values()].map(({ proposalId }) => proposalId));
}
