import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Prisma } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";

export const END_REASONS = {
  expired: "Nobody decided within 7 days, so it counts as declined.",
  source_edited: "The proposal was edited.",
  card_replaced: "A newer card replaced this one.",
  not_accepted: "The talk is no longer accepted.",
  withdrawn: "The proposal was withdrawn.",
  policy_changed: "The card rules changed.",
  renewed: "It was asked for again.",
  restored: "The data was restored from a backup.",
} as const;

export type EndReason = keyof typeof END_REASONS;

/** Requests that ended through nobody's doing, and so may be asked again. */
const RENEWABLE = { endReason: { in: ["expired", "restored"] } };

/** Renewable requests, and those that ran out but that the worker has not marked yet. */
export function expiredBy(now: Date): Prisma.ApprovalWhereInput {
  return { OR: [RENEWABLE, { status: "pending", expiresAt: { lte: now } }] };
}

/** Voids the matching requests that are still open: waiting, or expired and so renewable. */
export async function voidApprovals(
  change: Change,
  filter: Prisma.ApprovalWhereInput,
  reason: Exclude<EndReason, "expired">,
): Promise<void> {
  await end(change, { AND: [filter, { OR: [{ status: "pending" }, RENEWABLE] }] }, reason);
}

export async function expireApprovals(): Promise<void> {
  const overdue = { status: "pending", expiresAt: { lte: new Date() } } as const;
  for (const { eventId } of await db().approval.groupBy({ by: ["eventId"], where: overdue })) {
    await changeEvent({ event: { id: eventId }, actor: "system" }, (change) => end(change, overdue, "expired"));
  }
}

async function end(
  { tx, event, now, record }: Change,
  filter: Prisma.ApprovalWhereInput,
  reason: EndReason,
): Promise<void> {
  const expired = reason === "expired";
  const ended = await tx.approval.updateManyAndReturn({
    where: { ...filter, eventId: event.id },
    data: { status: expired ? "rejected" : "void", endReason: reason, decidedAt: now },
    select: { id: true, proposalId: true, action: true },
  });
  for (const { id, proposalId, action } of ended) {
    record({
      kind: expired ? "approval_expired" : "approval_voided",
      proposalId,
      facts: { approvalId: id, action, reason },
    });
  }
}
