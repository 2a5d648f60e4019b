import { countApprovals } from "@/lib/approvals/list-approvals";
import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { liveSnapshot } from "./make-live";
import { planRelease } from "./publish-release";
import { type ReleaseClash, releaseClashes } from "./release-clashes";
import { reviewChanges, type ReviewedChanges } from "./review-changes";
import { snapshotOf } from "./snapshot";
import { listTakeDowns } from "./take-down";

export interface NamedProposal {
  id: string;
  number: number;
  title: string;
}

/** Everything that an organizer should know before a release. */
export interface ReleaseReview {
  fingerprint: string;
  sessionCount: number;
  changes: ReviewedChanges;
  clashes: ReleaseClash[];
  cardsWaiting: number;
  sessions: Record<"unannounced" | "unconfirmed" | "held" | "unplaced" | "unsettled" | "takenDown", NamedProposal[]>;
}

export async function reviewRelease(scope: Scope, page = 1): Promise<ReleaseReview> {
  const { snapshot, live, fingerprint, unannounced } = await planRelease(db(), scope.event);
  const where = { ...proposalsOf(scope), state: "accepted" } as const;
  const proposals = await db().proposal.findMany({
    where,
    select: { id: true, number: true, announcedState: true, confirmedAt: true, takenDown: true },
    orderBy: { number: "asc" },
  });
  const titled = await db().revision.findMany({
    where: { proposal: where },
    select: { proposalId: true, title: true },
  });
  const waiting = await db().revision.findMany({
    where: { eventId: scope.event.id, status: { in: ["pending", "conflict"] } },
    select: { proposalId: true },
  });
  const titles = new Map(titled.map(({ proposalId, title }) => [proposalId, title]));
  const accepted = proposals.map((proposal) => ({ ...proposal, title: titles.get(proposal.id) ?? "" }));
  const among = (ids: (string | null)[], wanted = true): NamedProposal[] => {
    const set = new Set(ids);
    return accepted.filter(({ id }) => set.has(id) === wanted);
  };
  return {
    fingerprint,
    sessionCount: accepted.filter(({ takenDown }) => !takenDown).length,
    changes: await reviewChanges(scope, { before: live, after: snapshot }, { hidden: await hiddenIds(scope), page }),
    clashes: await releaseClashes(scope),
    cardsWaiting: (await countApprovals(scope)).publish_card,
    sessions: {
      unannounced: among(unannounced),
      unconfirmed: accepted.filter(({ announcedState, confirmedAt }) => announcedState === "accepted" && !confirmedAt),
      held: among(snapshot.sessions.filter(({ withheld }) => withheld.length > 0).map(({ id }) => id)),
      unplaced: among(
        snapshot.slots.map(({ sessionId }) => sessionId),
        false,
      ),
      unsettled: among(waiting.map(({ proposalId }) => proposalId)),
      takenDown: accepted.filter(({ takenDown }) => takenDown),
    },
  };
}

export interface RollBackReview {
  name: string;
  live: boolean;
  changes: ReviewedChanges;
  /** Sessions that it would show although they have since been withdrawn or turned down. */
  noLongerAccepted: number;
}

/** What would change for the public if this release were live. Null if there is no such release. */
export async function reviewRollBack(scope: Scope, number: number, page = 1): Promise<RollBackReview | null> {
  const { event } = scope;
  const release = await db().release.findUnique({ where: { eventId_number: { eventId: event.id, number } } });
  if (!release) return null;
  const [before, after] = [await liveSnapshot(db(), event), snapshotOf(release)];
  const pinned = new Set(after.sessions.map(({ id }) => id));
  const others = await db().proposal.findMany({
    where: { ...proposalsOf(scope), state: { not: "accepted" }, takenDown: false },
    select: { id: true },
  });
  return {
    name: release.name,
    live: release.id === event.liveReleaseId,
    changes: await reviewChanges(scope, { before, after }, { hidden: await hiddenIds(scope), page }),
    noLongerAccepted: others.filter(({ id }) => pinned.has(id)).length,
  };
}

async function hiddenIds(scope: Scope): Promise<Set<string>> {
  return new Set((await listTakeDowns(scope)).filter(({ takenDown }) => takenDown).map(({ id }) => id));
}
