import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Queries } from "@/lib/platform/database/types";
import { counted } from "@/lib/platform/format";
import { hashValue } from "@/lib/platform/hash";
import { parseInput, requiredLine } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { liveSnapshot, makeLive } from "./make-live";
import { type Snapshot, takeSnapshot } from "./snapshot";

export interface ReleasePlan {
  snapshot: Snapshot;
  /** Of the snapshot and the release that it replaces. A release is refused unless both are what was reviewed. */
  fingerprint: string;
  live: Snapshot | null;
  /** Sessions that this release would make public before their speakers have been told. */
  unannounced: string[];
}

export async function planRelease(queries: Queries, { id }: { id: string }): Promise<ReleasePlan> {
  const event = await queries.event.findUniqueOrThrow({ where: { id } });
  const snapshot = await takeSnapshot(queries, event);
  const live = await liveSnapshot(queries, event);
  const alreadyPublic = new Set(live?.sessions.map((session) => session.id));
  const untold = await queries.proposal.findMany({
    where: { ...proposalsOf({ event }), state: "accepted", announcedState: { not: "accepted" } },
    select: { id: true },
  });
  const unannounced = untold.map((proposal) => proposal.id).filter((proposalId) => !alreadyPublic.has(proposalId));
  return { snapshot, fingerprint: hashValue({ snapshot, base: event.liveReleaseId }), live, unannounced };
}

const releaseSchema = z.object({
  fingerprint: z.string(),
  name: z.preprocess((name) => (typeof name === "string" && name.trim()) || undefined, requiredLine(100).optional()),
  confirmUnannounced: z.boolean().default(false),
});

/** Makes the reviewed working schedule the public one. `drafts` counts the mail drafted for speakers whose slot moved. */
export async function publishRelease(
  scope: Scope,
  input: z.input<typeof releaseSchema>,
): Promise<{ number: number; name: string; drafts: number }> {
  requirePerson(scope);
  const { fingerprint, confirmUnannounced, name: givenName } = parseInput(releaseSchema, input);
  return changeEvent(scope, async (change) => {
    const { tx, event, record } = change;
    const plan = await planRelease(tx, event);
    if (plan.fingerprint !== fingerprint) {
      throw new Refusal(
        "stale",
        "The programme changed while you were reviewing it. Open the Review tab again, look it over, then release.",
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
    const name = givenName ?? `Version ${number}`;
    const { id } = await tx.release.create({
      data: { eventId: event.id, number, name, baseId: event.liveReleaseId, snapshot: plan.snapshot },
      select: { id: true },
    });
    const drafts = await makeLive(change, id, plan.live, plan.snapshot);
    record({
      kind: "release",
      facts: { releaseId: id, number, fingerprint, unannounced: plan.unannounced.length, drafts },
    });
    return { number, name, drafts };
  });
}
