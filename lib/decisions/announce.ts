import { requirePerson, type Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { ADDRESSED } from "@/lib/mail/addressees";
import { settleWithdrawn } from "@/lib/mail/withdraw-mail";
import { inBatches } from "@/lib/platform/batches";
import type { Prisma, Queries } from "@/lib/platform/database/types";
import { hashValue } from "@/lib/platform/hash";
import { Refusal } from "@/lib/platform/refusal";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { STATES } from "@/lib/proposals/list-proposals";

/** The filter for proposals whose speakers have not been told the present decision. */
export const UNANNOUNCED = {
  OR: STATES.map((state) => ({ state, announcedState: { not: state } })),
} satisfies Prisma.ProposalWhereInput;

/**
 * Shows the decisions to their speakers, and returns how many were news. A confirmation ends here and not when the
 * decision is reversed, since its speaker would see it go and so learn of a decision that is still private.
 */
export async function announce(change: Change, proposalIds: string[], mailed: boolean): Promise<number> {
  let announced = 0;
  for (const batch of inBatches(proposalIds)) {
    const where = { ...proposalsOf(change), ...UNANNOUNCED, id: { in: batch } };
    const found = await change.tx.proposal.findMany({
      where,
      select: { id: true, state: true },
      orderBy: { number: "asc" },
    });
    for (const state of new Set(found.map((proposal) => proposal.state)))
      await change.tx.proposal.updateMany({
        where: { ...where, state },
        data: { announcedState: state, confirmedAt: null },
      });
    for (const { id, state } of found)
      change.record({ kind: "announcement", proposalId: id, facts: { state, mailed } });
    const ids = found.map(({ id }) => id);
    await settleWithdrawn(change, ids);
    if (!mailed) await change.tx.mail.deleteMany({ where: { proposalId: { in: ids }, announces: true } });
    announced += found.length;
  }
  return announced;
}

export interface Unmailable {
  ids: string[];
  fingerprint: string;
}

/** Decisions that no mail can announce: nobody on the proposal has an address, or it is undecided again. */
export async function findUnmailable(queries: Queries, scope: Pick<Scope, "event">): Promise<Unmailable> {
  const proposals = await queries.proposal.findMany({
    where: { ...proposalsOf(scope), AND: [UNANNOUNCED, { OR: [{ NOT: ADDRESSED }, { state: "submitted" }] }] },
    select: { id: true, state: true },
    orderBy: { number: "asc" },
  });
  return { ids: proposals.map(({ id }) => id), fingerprint: hashValue(proposals) };
}

export async function announceUnmailable(scope: Scope, fingerprint: string): Promise<number> {
  requirePerson(scope);
  return changeEvent(scope, async (change) => {
    const found = await findUnmailable(change.tx, change);
    if (found.fingerprint !== fingerprint)
      throw new Refusal("stale", "The decisions have changed since you opened this page. Reload and look again.");
    return announce(change, found.ids, false);
  });
}
