import type { Change } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import type { Mail, MailState } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { findMatches, type MailFilter } from "./list-mail";

/** Mail that an organizer has looked at: the ticked rows, or every match of a list as it was shown. */
export type Selection = { ids: string[] } | { filter: Omit<MailFilter, "page">; fingerprint: string };

export function mailChanged(): Refusal {
  return new Refusal("stale", "This mail has been sent or changed since you opened the page. Reload and look again.");
}

/** Refuses unless all of the selection is still this event's, unchanged, and in one of `states`. */
export async function readSelection({ tx, event }: Change, selection: Selection, states: MailState[]): Promise<Mail[]> {
  let ids: string[];
  if ("ids" in selection) ids = [...new Set(selection.ids)];
  else {
    const matches = await findMatches(tx, event.id, selection.filter);
    if (matches.fingerprint !== selection.fingerprint) throw mailChanged();
    ids = matches.ids;
  }
  const mails: Mail[] = [];
  for (const batch of inBatches(ids)) {
    // By id alone, or SQLite would scan the event's whole folder for each batch.
    const found = await tx.mail.findMany({ where: { id: { in: batch } } });
    const usable = found.filter(({ eventId, state }) => eventId === event.id && states.includes(state));
    if (usable.length !== batch.length) throw mailChanged();
    mails.push(...usable);
  }
  return mails;
}

export function proposalIdsOf(mails: Mail[]): string[] {
  return [...new Set(mails.flatMap(({ proposalId }) => proposalId ?? []))];
}
