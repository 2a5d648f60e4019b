import type { Scope } from "@/lib/auth/scope";
import type { Change } from "@/lib/ledger/change-event";
import { ADDRESSED, readAddressees } from "@/lib/mail/addressees";
import { draftFor, replaceDrafts } from "@/lib/mail/drafts";
import { readTemplates } from "@/lib/mail/templates";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { UNANNOUNCED } from "./announce";

/** Decisions that could be mailed but have no draft, such as one whose speaker was given an address afterwards. */
export async function countUndrafted({ event }: Scope): Promise<number> {
  const mailable = await db().proposal.count({
    where: { ...proposalsOf({ event }), ...UNANNOUNCED, ...ADDRESSED, state: { not: "submitted" } },
  });
  const [drafted] = await db().$queryRaw<{ count: number | bigint }[]>`
    SELECT COUNT(DISTINCT "proposalId") AS count FROM "Mail" WHERE "eventId" = ${event.id} AND announces`;
  return Math.max(0, mailable - Number(drafted?.count));
}

/**
 * Sees to it that each unannounced decision has one current draft for each of its addresses, and no other: for one
 * batch of proposals, or else for all. Returns the proposals whose drafts changed.
 */
export async function draftDecisionMail(change: Change, proposalIds?: string[]): Promise<Set<string | null>> {
  const { tx, event } = change;
  const among = proposalIds && { in: proposalIds };
  const templates = await readTemplates(tx, event.id);
  const addressees = await readAddressees(tx, { ...proposalsOf(change), ...UNANNOUNCED, id: among });
  const wanted = addressees.flatMap((to) =>
    to.state === "submitted" || to.state === "withdrawn"
      ? []
      : draftFor(change, to, templates[to.state], { kind: to.state, assumes: to.state, announces: true }),
  );
  const present = await tx.mail.findMany({ where: { eventId: event.id, announces: true, proposalId: among } });
  return replaceDrafts(change, present, wanted);
}
