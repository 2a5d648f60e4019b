import { z } from "zod";
import { voidApprovals } from "@/lib/approvals/end-approvals";
import { requestPublication } from "@/lib/approvals/request-publication";
import type { Scope } from "@/lib/auth/scope";
import { draftDecisionMail } from "@/lib/decisions/decision-mail";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { followState } from "@/lib/mail/withdraw-mail";
import { inBatches } from "@/lib/platform/batches";
import type { ProposalState } from "@/lib/platform/database/types";
import { parseInput } from "@/lib/platform/parse-input";
import { proposalsOf } from "./find-proposal";

export const DECISIONS = ["accepted", "waitlisted", "rejected", "submitted"] as const satisfies ProposalState[];

/** Records a decision, which stays private until it is announced, and drafts its mail. Returns how many it changed. */
export async function decide(scope: Scope, proposalIds: readonly string[], decision: unknown): Promise<number> {
  const state = parseInput(z.enum(DECISIONS, "Choose a decision."), decision);
  return changeEvent(scope, async (change) => {
    let changed = 0;
    for (const batch of inBatches(proposalIds)) {
      changed += await changeState(change, batch, state);
      await draftDecisionMail(change, batch);
    }
    return changed;
  });
}

/** The one place where a proposal's state changes. A withdrawal is the speaker's, and no decision overrides it. */
export async function changeState(change: Change, proposalIds: string[], state: ProposalState): Promise<number> {
  const found = await change.tx.proposal.findMany({
    where: {
      ...proposalsOf(change),
      id: { in: proposalIds },
      AND: [{ state: { not: state } }, { state: { not: "withdrawn" } }],
    },
    select: { id: true, state: true },
  });
  if (found.length === 0) return 0;
  const id = { in: found.map((proposal) => proposal.id) };
  await change.tx.proposal.updateMany({
    where: { id },
    data: state === "withdrawn" ? { state, announcedState: state } : { state },
  });
  // An import can announce by itself, and must not bring back the answer to an earlier acceptance.
  await change.tx.proposal.updateMany({
    where: { id, announcedState: { not: "accepted" } },
    data: { confirmedAt: null },
  });
  await followState(change, id.in, state);
  for (const proposal of found)
    change.record({ kind: "decision", proposalId: proposal.id, facts: { from: proposal.state, to: state } });
  if (state === "accepted") await requestPublication(change, id.in);
  else if (state === "withdrawn") await voidApprovals(change, { proposalId: id }, "withdrawn");
  else await voidApprovals(change, { proposalId: id, action: "publish_card" }, "not_accepted");
  return found.length;
}
