import type { Scope } from "@/lib/auth/scope";
import type { Assignment, ReviewRound } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { refreshCopies } from "./copies";
import { othersProposals, teamAuthors } from "./own-talks";
import { IN_ROUND } from "./projection";
import { scoresIn } from "./ranking";
import { listRemits, type MemberRemit } from "./remits";
import { currentRound } from "./rounds";

/** Of the current round, without the caller's own talks. */
export interface ReviewProgress {
  round: Pick<ReviewRound, "number" | "name" | "open" | "blind" | "reviewsWanted">;
  proposals: number;
  /** Scored reviews. */
  reviews: number;
  /** Proposals with no score yet. */
  unreviewed: number;
  /** Proposals with as many scores as the round wants. */
  complete: number;
  /** Proposals that reviewers cannot see until an organizer clears them, at /organize/SLUG/reviews/redaction. */
  withheld: number;
}

export async function reviewProgress(scope: Scope): Promise<ReviewProgress> {
  await refreshCopies(scope);
  const { number, name, open, blind, reviewsWanted } = await currentRound(db(), scope.event.id);
  const groups = await db().reviewCopy.groupBy({
    by: ["reviewCount", "withheld"],
    where: { ...IN_ROUND, AND: { proposal: await othersProposals(db(), scope) } },
    _count: true,
  });
  const total = (each: (group: (typeof groups)[number]) => number | boolean): number =>
    groups.reduce((sum, group) => sum + group._count * Number(each(group)), 0);
  return {
    round: { number, name, open, blind, reviewsWanted },
    proposals: total(() => true),
    reviews: total(({ reviewCount }) => reviewCount),
    unreviewed: total(({ reviewCount }) => reviewCount === 0),
    complete: total(({ reviewCount }) => reviewCount >= reviewsWanted),
    withheld: total(({ withheld }) => blind && withheld),
  };
}

export interface ReviewerProgress extends MemberRemit {
  scored: number;
  /** Abstentions and conflicts of interest. */
  passed: number;
  /** Assigned and not yet answered. */
  waiting: number;
  /** How far above others they score the same proposals. Null with no scores. */
  lean: number | null;
}

export async function reviewerProgress(scope: Scope): Promise<ReviewerProgress[]> {
  const round = await currentRound(db(), scope.event.id);
  const { leans } = await scoresIn(scope, round);
  const passed = await db().review.groupBy({
    by: ["reviewerId"],
    where: { roundId: round.id, score: null, proposal: await othersProposals(db(), scope) },
    _count: true,
  });
  const unanswered = await db().$queryRaw<Assignment[]>`
    SELECT a."proposalId", a."reviewerId" FROM "Assignment" a JOIN "Proposal" p ON p.id = a."proposalId"
    WHERE p."eventId" = ${scope.event.id} AND p.state <> 'withdrawn' AND NOT EXISTS (
      SELECT 1 FROM "Review" r
      WHERE r."proposalId" = a."proposalId" AND r."roundId" = ${round.id} AND r."reviewerId" = a."reviewerId"
    )`;
  const isAuthor = await teamAuthors(db(), scope.event.id);
  const waiting = new Map<string, number>();
  for (const { proposalId, reviewerId } of unanswered)
    if (!isAuthor(scope.userId, proposalId)) waiting.set(reviewerId, (waiting.get(reviewerId) ?? 0) + 1);
  return (await listRemits(db(), scope.event.id)).map((member) => ({
    ...member,
    scored: leans.get(member.userId)?.reviews ?? 0,
    passed: passed.find(({ reviewerId }) => reviewerId === member.userId)?._count ?? 0,
    waiting: waiting.get(member.userId) ?? 0,
    lean: leans.get(member.userId)?.lean ?? null,
  }));
}
