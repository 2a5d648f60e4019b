import { requirePerson, type Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import type { ProposedAction } from "./actions";
import { type ApprovalWithSubject, checkApproval, WITH_SUBJECT } from "./check-approval";
import { END_REASONS, type EndReason } from "./end-approvals";
import { executeAction } from "./execute-action";
import { fingerprintOf } from "./fingerprint";

/** A request as the organizer saw it. */
export interface Seen {
  id: string;
  fingerprint: string;
}

export const BULK_LIMIT = 100;

/** Approves one request and carries out its stored payload, once. */
export async function approve(scope: Scope, seen: Seen): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async (change) => {
    const approval = await findApproval(change, seen.id);
    const checked = checkGrant(change, approval, seen);
    if ("fault" in checked) throw new Refusal("stale", checked.fault);
    await grant(change, approval, checked.proposed, false);
  });
  runtime().wakeWorker();
}

/** What the gate held, what is in conflict and what goes to an inbox must each be decided on its own. */
export function mayApproveInBulk({ action, proposal }: ApprovalWithSubject): boolean {
  return action !== "ask_speaker" && proposal.revision.verdict === "pass" && proposal.conflicts === 0;
}

/** Approves those of the requests that are eligible and unchanged, each with its own record. Returns how many. */
export async function approveInBulk(scope: Scope, shown: readonly Seen[]): Promise<number> {
  requirePerson(scope);
  if (shown.length > BULK_LIMIT) throw new Refusal("invalid", `Approve at most ${BULK_LIMIT} requests at a time.`);
  const seenById = new Map(shown.map((seen) => [seen.id, seen]));
  return changeEvent(scope, async (change) => {
    const where = { eventId: change.event.id, id: { in: [...seenById.keys()] } };
    let approved = 0;
    for (const approval of await change.tx.approval.findMany({ where, include: WITH_SUBJECT })) {
      const checked = checkGrant(change, approval, seenById.get(approval.id));
      if ("fault" in checked || !mayApproveInBulk(approval)) continue;
      await grant(change, approval, checked.proposed, true);
      approved += 1;
    }
    return approved;
  });
}

export async function decline(scope: Scope, approvalId: string): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async (change) => {
    const { id, proposalId, action } = await findApproval(change, approvalId);
    await close(change, id, "rejected");
    change.record({ kind: "approval_rejected", proposalId, facts: { approvalId: id, action } });
  });
}

async function findApproval({ tx, event }: Change, id: string): Promise<ApprovalWithSubject> {
  const approval = await tx.approval.findFirst({ where: { id, eventId: event.id }, include: WITH_SUBJECT });
  if (!approval) throw new Refusal("missing", "This request does not exist.");
  return approval;
}

function checkGrant(
  { event, now }: Change,
  approval: ApprovalWithSubject,
  seen?: Seen,
): ReturnType<typeof checkApproval> {
  if (approval.status !== "pending")
    return { fault: END_REASONS[approval.endReason as EndReason] ?? "This has already been decided." };
  if (approval.expiresAt <= now) return { fault: END_REASONS.expired };
  // Made from how things stand now, not from what the record says of itself.
  const { revision } = approval.proposal;
  const current = fingerprintOf({
    ...approval,
    revisionId: revision.id,
    runContext: revision.runContext,
    policyVersion: event.policyVersion,
  });
  if (current !== approval.fingerprint || current !== seen?.fingerprint) {
    return { fault: "This is no longer what you were shown. Reload and look again." };
  }
  return checkApproval(event, approval);
}

async function grant(
  change: Change,
  approval: ApprovalWithSubject,
  proposed: ProposedAction,
  bulk: boolean,
): Promise<void> {
  const { id: approvalId, proposalId, action, fingerprint, runContext } = approval;
  await close(change, approvalId, "approved");
  change.record({ kind: "approval_granted", proposalId, facts: { approvalId, action, fingerprint, runContext, bulk } });
  await executeAction(change, proposed, approval.card, { approvalId });
}

async function close({ tx, actor, now }: Change, id: string, status: "approved" | "rejected"): Promise<void> {
  const { count } = await tx.approval.updateMany({
    where: { id, status: "pending" },
    data: { status, decidedBy: actor, decidedAt: now },
  });
  if (count !== 1) throw new Refusal("stale", "This has already been decided.");
}
