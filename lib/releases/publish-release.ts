import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Event, Queries } from "@/lib/platform/database/types";
import { counted } from "@/lib/platform/format";
import { hashValue } from "@/lib/platform/hash";
import { parseInput, storableText } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { type Snapshot, snapshotOf, takeSnapshot } from "./snapshot";

export interface ReleasePlan {
  snapshot: Snapshot;
  /** Of the snapshot. A release is refused unless it is the one that was reviewed. */
  fingerprint: string;
  live: Snapshot | null;
  /** Sessions that this release would make public before their speakers have been told. */
  unannounced: string[];
}

export async function planRelease(queries: Queries, event: Event): Promise<ReleasePlan> {
  const snapshot = await takeSnapshot(queries, event);
  const liveRelease = event.liveReleaseId
    ? await queries.release.findUnique({ where: { id: event.liveReleaseId } })
    : null;
  const live = liveRelease && snapshotOf(liveRelease);
  const alreadyPublic = new Set(live?.sessions.map(({ id }) => id));
  const untold = await queries.proposal.findMany({
    where: { ...proposalsOf({ event }), state: "accepted", announcedState: { not: "accepted" } },
    select: { id: true },
  });
  const unannounced = untold.map(({ id }) => id).filter((id) => !alreadyPublic.has(id));
  return { snapshot, fingerprint: hashValue(snapshot), live, unannounced };
}

const releaseSchema = z.object({
  fingerprint: z.string(),
  name: storableText(100).default(""),
  confirmUnannounced: z.boolean().default(false),
});

/** Makes the reviewed working schedule the public one. */
export async function publishRelease(
  scope: Scope,
  input: z.input<typeof releaseSchema>,
): Promise<{ number: number; name: string }> {
  requirePerson(scope);
  const { fingerprint, confirmUnannounced, name: givenName } = parseInput(releaseSchema, input);
  return changeEvent(scope, async ({ tx, event, record }) => {
    const plan = await planRelease(tx, event);
    if (plan.fingerprint !== fingerprint) {
      throw new Refusal(
        "stale",
        "The programme changed while you were reviewing it. Look over it again, then release.",
      );
    }
    if (plan.unannounced.length > 0 && !confirmUnannounced) {
      const talks = counted(plan.unannounced.length, "accepted talk");
      throw new Refusal(
        "invalid",
        `The speakers of ${talks} have not been told yet. Confirm that you want to publish anyway.`,
      );
    }
    const number = (await tx.release.count({ where: { eventId: event.id } })) + 1;
    const name = givenName || `Version ${number}`;
    const { id } = await tx.release.create({
      data: { eventId: event.id, number, name, snapshot: plan.snapshot },
      select: { id: true },
    });
    await tx.event.update({ where: { id: event.id }, data: { liveReleaseId: id, publicVersion: { increment: 1 } } });
    record({ kind: "release", facts: { releaseId: id, number, fingerprint, unannounced: plan.unannounced.length } });
    return { number, name };
  });
}
