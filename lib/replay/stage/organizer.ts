import { approveInBulk, BULK_LIMIT } from "@/lib/approvals/decide-approval";
import { type ApprovalView, listApprovals } from "@/lib/approvals/list-approvals";
import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { MINUTE } from "@/lib/platform/time";
import { planRelease, publishRelease } from "@/lib/releases/publish-release";
import { FIRST_DAY } from "./stage";

const SLOT_LENGTH = 30 * MINUTE;

export async function waitingCard(organizer: Scope, proposalId: string): Promise<ApprovalView | undefined> {
  return (await listApprovals(organizer, { state: "waiting", action: "publish_card", proposalId })).rows[0];
}

/** Approves, unread, every request that the product allows in bulk. */
export async function approveEverything(organizer: Scope): Promise<void> {
  const { total } = await listApprovals(organizer, { state: "waiting", size: 1 });
  // From the last page back, since approving shortens the list.
  for (let page = Math.ceil(total / BULK_LIMIT); page >= 1; page -= 1) {
    await approveInBulk(organizer, (await listApprovals(organizer, { state: "waiting", page, size: BULK_LIMIT })).rows);
  }
}

/** Looks over the programme. The function that it returns releases what was seen. */
export async function reviewRelease(organizer: Scope): Promise<() => Promise<unknown>> {
  const { fingerprint } = await planRelease(db(), organizer.event);
  return () => publishRelease(organizer, { fingerprint, confirmUnannounced: true });
}

export async function release(organizer: Scope): Promise<void> {
  const publish = await reviewRelease(organizer);
  await publish();
}

/** One after another in one room, since the feeds leave out a talk that has no time. */
export async function giveTimes({ event }: Scope, proposalIds: readonly string[]): Promise<void> {
  const room = await db().room.create({ data: { eventId: event.id, name: "Hall" } });
  const at = (index: number) => new Date(Date.parse(FIRST_DAY) + index * SLOT_LENGTH);
  await db().slot.createMany({
    data: proposalIds.map((proposalId, index) => {
      return { eventId: event.id, roomId: room.id, proposalId, start: at(index), end: at(index + 1) };
    }),
  });
}
