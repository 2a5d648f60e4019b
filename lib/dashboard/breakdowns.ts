import type { Scope } from "@/lib/auth/scope";
import { readChoices } from "@/lib/events/read-event";
import type { ProposalState } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";

export interface TrackCounts {
  id: string | null;
  name: string;
  total: number;
  byState: Partial<Record<ProposalState, number>>;
}

/** The fullest track first. */
export async function countByTrack(scope: Scope): Promise<TrackCounts[]> {
  const groups = await db().proposal.groupBy({ by: ["trackId", "state"], where: proposalsOf(scope), _count: true });
  const { tracks } = await readChoices(scope.event.id);
  const counts = new Map(
    [...tracks, { id: null, name: "No track" }].map((track) => [
      track.id,
      { ...track, total: 0, byState: {} } as TrackCounts,
    ]),
  );
  for (const { trackId, state, _count } of groups) {
    const track = counts.get(trackId) ?? counts.get(null)!;
    track.total += _count;
    track.byState[state] = (track.byState[state] ?? 0) + _count;
  }
  return [...counts.values()].filter(({ id, total }) => id || total > 0).sort((a, b) => b.total - a.total);
}

/** What the input gate made of each proposal's current text. */
export async function countVerdicts(scope: Scope): Promise<Record<"passed" | "cleared" | "held", number>> {
  const groups = await db().revision.groupBy({
    by: ["verdict", "held"],
    where: { eventId: scope.event.id, proposal: { stagedBy: null } },
    _count: true,
  });
  const counts = { passed: 0, cleared: 0, held: 0 };
  for (const { verdict, held, _count } of groups)
    counts[held ? "held" : verdict === "pass" ? "passed" : "cleared"] += _count;
  return counts;
}
