import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import { parseInput, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { liveSnapshot, makeLive } from "./make-live";
import { snapshotOf } from "./snapshot";

const rollBackSchema = z.object({
  number: wholeNumber(1, 1_000_000),
  /** The release that was live when the organizer compared the two. */
  liveReleaseId: z.string(),
});

/** Makes another release the public one. The working schedule stays as it is, and take-downs still hold. */
export async function rollBack(scope: Scope, input: unknown): Promise<{ name: string; drafts: number }> {
  requirePerson(scope);
  const { number, liveReleaseId } = parseInput(rollBackSchema, input);
  return changeEvent(scope, async (change) => {
    const { tx, event, record } = change;
    const release = await tx.release.findUnique({ where: { eventId_number: { eventId: event.id, number } } });
    if (!release) throw new Refusal("missing", `There is no release ${number}.`);
    if (release.id === event.liveReleaseId) throw new Refusal("stale", `${release.name} is public already.`);
    if (liveReleaseId !== event.liveReleaseId) {
      throw new Refusal("stale", "Another release became public meanwhile. Reload this page and compare them again.");
    }
    const drafts = await makeLive(change, release.id, await liveSnapshot(tx, event), snapshotOf(release));
    record({ kind: "rollback", facts: { from: liveReleaseId, to: release.id, number, drafts } });
    return { name: release.name, drafts };
  });
}
