import type { Scope } from "@/lib/auth/scope";
import type { ReviewRound } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { csvOf } from "@/lib/transfer/write/csv";
import { withoutControls } from "@/lib/transfer/write/feed-text";
import { criteriaOf, marksOf } from "./criteria";
import { othersProposals } from "./own-talks";
import { rankingOf } from "./ranking";
import { reviewerNames } from "./read-reviews";

type Cell = string | number | null | undefined;

function sheet(rows: Cell[][]): string {
  const written = (cell: Cell): string | number =>
    typeof cell === "number" ? Math.round(cell * 1000) / 1000 : withoutControls(cell ?? "");
  return csvOf(rows.map((row) => row.map(written)));
}

/** A row for each review, but for those of the caller's own talks. */
export async function reviewsCsv(scope: Scope, round: ReviewRound): Promise<string> {
  const where = await othersProposals(db(), scope);
  const proposals = await db().proposal.findMany({
    where,
    select: { id: true, number: true, revision: { select: { title: true } } },
  });
  const reviews = await db().review.findMany({
    where: { roundId: round.id, proposal: where },
    orderBy: [{ proposal: { number: "asc" } }, { savedAt: "asc" }],
  });
  const byId = new Map(proposals.map((proposal) => [proposal.id, proposal]));
  const nameOf = await reviewerNames(reviews);
  const criteria = criteriaOf(round);
  return sheet([
    [
      "Proposal",
      "Title",
      "Reviewer",
      "Outcome",
      "Score",
      ...criteria.map(({ name }) => `Mark: ${name}`),
      "Comment",
      "Saved",
    ],
    ...reviews.map((review) => {
      const proposal = byId.get(review.proposalId);
      return [
        ...[proposal?.number, proposal?.revision.title, nameOf(review.reviewerId), review.outcome, review.score],
        ...criteria.map(({ id }) => marksOf(review)[id]),
        ...[review.comment, review.savedAt.toISOString()],
      ];
    }),
  ]);
}

/** A row for each proposal that is neither withdrawn nor the caller's own: best first, then those with no score. */
export async function rankingCsv(scope: Scope, round: ReviewRound): Promise<string> {
  const ranking = await rankingOf(scope, round);
  const proposals = await db().proposal.findMany({
    where: { ...(await othersProposals(db(), scope)), state: { not: "withdrawn" } },
    select: {
      ...{ id: true, number: true, state: true, track: { select: { name: true } } },
      revision: { select: { title: true, speakers: true } },
    },
    orderBy: { number: "asc" },
  });
  const byId = new Map(proposals.map((proposal) => [proposal.id, proposal]));
  const ordered = [...new Set([...ranking.keys(), ...byId.keys()])].flatMap((id) => byId.get(id) ?? []);
  return sheet([
    ["Rank", "Proposal", "Title", "Speakers", "Track", "State", "Reviews", "Raw score", "Corrected score"],
    ...ordered.map(({ id, number, state, track, revision }, index) => {
      const scores = ranking.get(id);
      const speakers = bylinesOf(revision).map(({ name }) => name);
      return [
        ...[scores && index + 1, number, revision.title, speakers.join("\n"), track?.name, state],
        ...[scores?.reviews ?? 0, scores?.raw, scores?.corrected],
      ];
    }),
  ]);
}
