import { insertRows } from "@/lib/platform/database/insert-rows";
import { inTurn } from "@/lib/platform/database/turns";
import type { Event, Prisma, Queries } from "@/lib/platform/database/types";
import { randomToken } from "@/lib/platform/hash";
import { db } from "@/lib/platform/runtime";
import { entryHash, type NewEntry, recordHash } from "./entry";

/** One transaction on one event. */
export interface Change {
  tx: Queries;
  /** As it stood when the change began. */
  event: Event;
  actor: string;
  now: Date;
  /** Adds a ledger entry, which commits with the change or not at all. */
  record(entry: NewEntry): void;
}

/**
 * Every write to an event goes through here. It locks the event's row first, so changes to one event happen one after
 * another on both databases and across processes: what `work` reads stays true until it commits. Never wait for the
 * network inside it.
 */
export function changeEvent<Result>(
  by: { event: { id: string }; actor: string },
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return inTurn(by.event.id, () => db().$transaction((tx) => changeEventIn(tx, by, work)));
}

/** The same, inside a transaction that is already open. */
export async function changeEventIn<Result>(
  tx: Queries,
  by: { event: { id: string }; actor: string },
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const event = await tx.event.update({ where: { id: by.event.id }, data: { ledgerLength: { increment: 0 } } });
  const entries: NewEntry[] = [];
  const change: Change = { tx, event, actor: by.actor, now: new Date(), record: (entry) => void entries.push(entry) };
  const result = await work(change);
  if (entries.length > 0) await append(change, entries);
  return result;
}

async function append({ tx, event, actor, now }: Change, entries: NewEntry[]): Promise<void> {
  const rows: Prisma.LedgerEntryCreateManyInput[] = [];
  const records: Prisma.LedgerRecordCreateManyInput[] = [];
  let head = event.ledgerHead;
  for (const { kind, proposalId = null, facts = {}, record } of entries) {
    const place = { eventId: event.id, sequence: event.ledgerLength + rows.length + 1 };
    const erasable = record && { ...place, salt: randomToken(), body: JSON.stringify(record) };
    const row = {
      ...place,
      at: now,
      kind,
      actor,
      proposalId,
      facts,
      recordHash: erasable ? recordHash(erasable) : null,
    };
    head = entryHash(head, row);
    rows.push({ ...row, hash: head });
    if (erasable) records.push(erasable);
  }
  await insertRows(tx, "LedgerEntry", rows);
  if (records.length > 0) await tx.ledgerRecord.createMany({ data: records });
  await tx.event.updateMany({
    where: { id: event.id },
    data: { ledgerLength: event.ledgerLength + rows.length, ledgerHead: head },
  });
}
