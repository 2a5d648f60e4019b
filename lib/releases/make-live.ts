import type { Change } from "@/lib/ledger/change-event";
import type { Event, Queries } from "@/lib/platform/database/types";
import { draftMoveMail } from "./draft-move-mail";
import { type Snapshot, snapshotOf } from "./snapshot";

export async function liveSnapshot(queries: Queries, event: Pick<Event, "liveReleaseId">): Promise<Snapshot | null> {
  if (!event.liveReleaseId) return null;
  return snapshotOf(await queries.release.findUniqueOrThrow({ where: { id: event.liveReleaseId } }));
}

/** The one place where the public's release changes. Returns how many mails it drafted. */
export async function makeLive(
  change: Change,
  releaseId: string,
  before: Snapshot | null,
  after: Snapshot,
): Promise<number> {
  await change.tx.event.update({
    where: { id: change.event.id },
    data: { liveReleaseId: releaseId, publicVersion: { increment: 1 } },
  });
  return draftMoveMail(change, before, after);
}
