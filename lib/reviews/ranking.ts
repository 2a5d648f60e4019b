import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import type { ProposalState, ReviewRound } from "@/lib/platform/database/types";
import { type Page, readPage } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { proposalFilterSchema } from "@/lib/proposals/list-proposals";
import { type Correction, correctScores, type Scored, type Scores } from "./correction";
import { teamAuthors } from "./own-talks";
import { roundToRank } from "./rounds";

export type { Scores };

/**
 * The reviews of the caller's own talks are left out of the whole sum, or they could be worked back from the others'
 * corrections. So is a review by somebody who has since joined the talk.
 */
export async function scoresIn(scope: Scope, round: ReviewRound): Promise<Correction> {
  const isAuthor = await teamAuthors(db(), scope.event.id);
  const reviews = (await db().review.findMany({
    where: { roundId: round.id, score: { not: null } },
    select: { proposalId: true, reviewerId: true, score: true },
  })) as Scored[];
  return correctScores(
    reviews.filter(
      ({ proposalId, reviewerId }) => !isAuthor(scope.userId, proposalId) && !isAuthor(reviewerId, proposalId),
    ),
  );
}

function bestFirst(scores: Map<string, Scores>, by: "raw" | "corrected"): Map<string, Scores> {
  // Sums in another order differ in their last bits, which must not decide a tie.
  const key = (them: Scores): number => Math.round(them[by] * 1e6);
  return new Map([...scores].sort(([a, x], [b, y]) => key(y) - key(x) || y.reviews - x.reviews || (a < b ? -1 : 1)));
}

/**
 * Scores by proposal id, best corrected score first, in the given round or else the latest that has any. A proposal
 * with no score is not in it, nor is a talk of the caller's own. A withdrawn one is.
 */
export async function rankingOf(scope: Scope, round?: ReviewRound): Promise<Map<string, Scores>> {
  return bestFirst((await scoresIn(scope, round ?? (await roundToRank(scope)))).scores, "corrected");
}

export const rankingFilterSchema = proposalFilterSchema.pick({ track: true, state: true, page: true }).extend({
  round: z.coerce.number().int().min(1).max(1e6).optional().catch(undefined),
  sort: z.enum(["corrected", "raw"]).catch("corrected"),
});

export interface RankedRow extends Scores {
  id: string;
  /** Among the proposals that match the filter. */
  rank: number;
  number: number;
  title: string;
  speakers: string[];
  trackId: string | null;
  state: ProposalState;
}

export async function listRanking(
  scope: Scope,
  filter: z.output<typeof rankingFilterSchema>,
): Promise<Page<RankedRow> & { round: ReviewRound }> {
  const round = await roundToRank(scope, filter.round);
  const scores = bestFirst((await scoresIn(scope, round)).scores, filter.sort);
  const matches = await db().proposal.findMany({
    where: { ...proposalsOf(scope), trackId: filter.track, state: filter.state ?? { not: "withdrawn" } },
    select: { id: true },
  });
  const matching = new Set(matches.map(({ id }) => id));
  const ids = [...scores.keys()].filter((id) => matching.has(id));
  const page = await readPage(ids.length, filter.page, async ({ skip, take }) => {
    const shown = ids.slice(skip, skip + take);
    const proposals = await db().proposal.findMany({
      where: { id: { in: shown } },
      select: {
        id: true,
        number: true,
        trackId: true,
        state: true,
        revision: { select: { title: true, speakers: true } },
      },
    });
    return proposals
      .map(({ revision, ...proposal }) => ({
        ...{ ...proposal, ...scores.get(proposal.id)!, rank: skip + shown.indexOf(proposal.id) + 1 },
        title: revision.title,
        speakers: bylinesOf(revision).map(({ name }) => name),
      }))
      .sort((a, b) => a.rank - b.rank);
  });
  return { ...page, round };
}
