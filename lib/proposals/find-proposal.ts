import type { Change } from "@/lib/ledger/change-event";
import type { Proposal, Revision } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";

export type ProposalWithRevision = Proposal & { revision: Revision };

/** The filter that every query for an event's proposals starts from. */
export function proposalsOf({ event }: { event: { id: string } }): { eventId: string; stagedBy: null } {
  return { eventId: event.id, stagedBy: null };
}

export async function findProposal(change: Pick<Change, "tx" | "event">, id: string): Promise<ProposalWithRevision> {
  const proposal = await change.tx.proposal.findFirst({
    where: { ...proposalsOf(change), id },
    include: { revision: true },
  });
  if (!proposal) throw new Refusal("missing", "This proposal does not exist.");
  return proposal;
}

/** The proposal, provided that the revision which the organizer was looking at is still its current one. */
export async function findByCurrentRevision(change: Change, revisionId: string): Promise<ProposalWithRevision> {
  const proposal = await change.tx.proposal.findFirst({
    where: { ...proposalsOf(change), revisionId },
    include: { revision: true },
  });
  if (!proposal) throw new Refusal("stale", "The proposal has been edited since you opened it. Reload and look again.");
  return proposal;
}
