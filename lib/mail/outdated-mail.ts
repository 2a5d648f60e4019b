import type { Change } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import type { Mail, Prisma } from "@/lib/platform/database/types";
import { groupBy } from "@/lib/solver/group-by";
import { updateMails } from "./drafts";
import { proposalIdsOf } from "./selection";

const FACTS = {
  ...{ id: true, state: true, confirmedAt: true, invitations: { select: { email: true } } },
  speakers: { select: { speaker: { select: { email: true } } } },
} as const;

type Facts = Prisma.ProposalGetPayload<{ select: typeof FACTS }>;

function whyOutdated({ kind, recipient }: Mail, { state, confirmedAt, invitations, speakers }: Facts): string | null {
  const people = [...invitations, ...speakers.map(({ speaker }) => speaker)];
  if (!people.some(({ email }) => email === recipient)) return "Its recipient is no longer on the proposal.";
  if (kind === "reminder" && confirmedAt) return "The talk has been confirmed.";
  if (kind === "slot_moved" && state !== "accepted") return "The talk is no longer accepted.";
  return null;
}

/** The last look before sending: withdraws what has stopped applying since it was written, and returns the rest. */
export async function withoutOutdated(change: Change, mails: Mail[]): Promise<Mail[]> {
  const proposals = new Map<string | null, Facts>();
  for (const batch of inBatches(proposalIdsOf(mails))) {
    const found = await change.tx.proposal.findMany({ where: { id: { in: batch } }, select: FACTS });
    for (const proposal of found) proposals.set(proposal.id, proposal);
  }
  const byProblem = groupBy(mails, (mail) => {
    const proposal = proposals.get(mail.proposalId);
    return [proposal ? whyOutdated(mail, proposal) : null];
  });
  for (const [problem, outdated] of byProblem)
    if (problem) await updateMails(change, outdated, { state: "withdrawn", assumes: null, dueAt: change.now, problem });
  return byProblem.get(null) ?? [];
}
