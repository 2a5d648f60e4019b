import { requirePerson, type Scope } from "@/lib/auth/scope";
import { queueJob } from "@/lib/cards/jobs";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Prisma } from "@/lib/platform/database/types";
import type { WaitReason } from "./action-gate";
import { checkApproval, WITH_SUBJECT } from "./check-approval";
import { expiredBy, voidApprovals } from "./end-approvals";
import { createApprovals } from "./propose-actions";

/** Asks again for everything that expired. Each is a new request, which waits for a person. Returns how many. */
export async function renewExpired(scope: Scope): Promise<number> {
  requirePerson(scope);
  return changeEvent(scope, (change) => askAgain(change, expiredBy(change.now), "renewed"));
}

export async function renewAfterPolicyChange(change: Change): Promise<void> {
  await askAgain(change, { status: "pending", expiresAt: { gt: change.now } }, "policy_changed");
}

async function askAgain(
  change: Change,
  filter: Prisma.ApprovalWhereInput,
  reason: "renewed" | "policy_changed",
): Promise<number> {
  const old = await change.tx.approval.findMany({
    where: { ...filter, eventId: change.event.id },
    include: WITH_SUBJECT,
  });
  await voidApprovals(change, filter, reason);
  const again: Parameters<typeof createApprovals>[1] = [];
  for (const approval of old) {
    const checked = checkApproval(change.event, approval);
    if ("proposed" in checked)
      again.push({ ...checked.proposed, card: approval.card, reason: approval.waitReason as WaitReason });
    // A drafted card that the rules now refuse is drafted anew. An organizer's own is theirs to reword.
    else if (approval.action === "publish_card" && approval.card.writer !== "organizer")
      await queueJob(change, approval.revisionId);
  }
  await createApprovals(change, again);
  return again.length;
}
