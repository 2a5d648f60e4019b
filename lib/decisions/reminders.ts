import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { type Addressee, ADDRESSED, readAddressees } from "@/lib/mail/addressees";
import { addDrafts, type Draft, draftFor, placeOf, replaceDrafts } from "@/lib/mail/drafts";
import { GROUPS } from "@/lib/mail/groups";
import { readTemplates } from "@/lib/mail/templates";
import type { Prisma, Queries } from "@/lib/platform/database/types";
import { DAY, fromNow } from "@/lib/platform/time";
import { proposalsOf } from "@/lib/proposals/find-proposal";

/** Days that a speaker is left in peace after an acceptance or a reminder. */
export const QUIET_DAYS = 3;

function unconfirmed(scope: Pick<Scope, "event">): Prisma.ProposalWhereInput {
  return { ...proposalsOf(scope), ...GROUPS.unconfirmed.where, ...ADDRESSED };
}

export interface Unconfirmed {
  /** Accepted talks with an address and no answer. */
  total: number;
  /** Those that nobody has written to lately, and that have no such mail waiting. */
  due: string[];
}

export async function findUnconfirmed(queries: Queries, scope: Pick<Scope, "event">): Promise<Unconfirmed> {
  const proposals = await queries.proposal.findMany({ where: unconfirmed(scope), select: { id: true } });
  const lately = await queries.mail.findMany({
    where: {
      eventId: scope.event.id,
      kind: { in: ["accepted", "reminder"] },
      OR: [
        { state: { in: ["draft", "queued"] } },
        { state: { in: ["sent", "not_sent"] }, dueAt: { gt: fromNow(-QUIET_DAYS * DAY) } },
      ],
    },
    select: { proposalId: true },
  });
  const asked = new Set(lately.map(({ proposalId }) => proposalId));
  return { total: proposals.length, due: proposals.map(({ id }) => id).filter((id) => !asked.has(id)) };
}

async function reminders(change: Change, wanted: (to: Addressee) => boolean): Promise<Draft[]> {
  const { reminder } = await readTemplates(change.tx, change.event.id);
  return (await readAddressees(change.tx, unconfirmed(change)))
    .filter(wanted)
    .map((to) => draftFor(change, to, reminder, { kind: "reminder", assumes: "accepted", announces: false }));
}

/** Puts a reminder in the outbox for each speaker who is due one. Returns how many. */
export function draftReminders(scope: Scope): Promise<number> {
  return changeEvent(scope, async (change) => {
    const due = new Set((await findUnconfirmed(change.tx, change)).due);
    const drafts = await reminders(change, ({ proposalId }) => due.has(proposalId));
    await addDrafts(change, drafts);
    return drafts.length;
  });
}

/** Words the waiting reminders afresh, and drops those that are no longer needed. */
export async function rebuildReminders(change: Change): Promise<void> {
  const present = await change.tx.mail.findMany({
    where: { eventId: change.event.id, kind: "reminder", state: "draft" },
  });
  const places = new Set(present.map(placeOf));
  const waits = ({ proposalId, email }: Addressee): boolean =>
    places.has(placeOf({ kind: "reminder", proposalId, recipient: email }));
  await replaceDrafts(change, present, await reminders(change, waits));
}
