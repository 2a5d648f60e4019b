import type { Scope } from "@/lib/auth/scope";
import type { Review, ReviewRound } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { type Marks, marksOf } from "./criteria";
import { othersProposals } from "./own-talks";
import { type Desk, type ProjectedProposal, projectProposal } from "./projection";
import { listRounds } from "./rounds";

export interface ReviewView extends Pick<Review, "outcome" | "score" | "comment"> {
  reviewer: string;
  marks: Marks;
  /** The proposal has been edited since. */
  outdated: boolean;
}

function viewOf(review: Review, reviewer: string, revisionId: string): ReviewView {
  const { outcome, score, comment } = review;
  return { reviewer, outcome, score, comment, marks: marksOf(review), outdated: review.revisionId !== revisionId };
}

export async function reviewerNames(reviews: readonly { reviewerId: string }[]): Promise<(id: string) => string> {
  const users = await db().user.findMany({
    where: { id: { in: [...new Set(reviews.map(({ reviewerId }) => reviewerId))] } },
    select: { id: true, name: true, email: true },
  });
  const names = new Map(users.map(({ id, name, email }) => [id, name || email]));
  return (id) => names.get(id) ?? "A former member";
}

export interface ReviewSheet {
  proposal: ProjectedProposal;
  mine: ReviewView | null;
  /** Null until the reviewer has scored it. Abstaining does not do, since they could look and then score. */
  others: ReviewView[] | null;
}

/** Other reviewers go unnamed: who is missing from a proposal's reviews would hint at who wrote it. */
export async function readForReview(desk: Desk, number: number): Promise<ReviewSheet | null> {
  const projected = await projectProposal(desk, number);
  if (!projected) return null;
  const { proposal, mask } = projected;
  const reviews = await db().review.findMany({
    where: { proposalId: proposal.id, roundId: desk.round.id },
    orderBy: { savedAt: "asc" },
  });
  const own = reviews.find(({ reviewerId }) => reviewerId === desk.reviewerId);
  const others = reviews
    .filter((review) => review !== own && review.outcome === "scored")
    .map((review, index) =>
      viewOf({ ...review, comment: mask(review.comment) }, `Reviewer ${index + 1}`, proposal.revisionId),
    );
  return {
    proposal,
    mine: own ? viewOf(own, "You", proposal.revisionId) : null,
    others: own?.outcome === "scored" ? others : null,
  };
}

export interface ProposalReviews {
  /** Newest first. */
  rounds: { round: ReviewRound; reviews: ReviewView[] }[];
  /** Who is assigned and has not answered yet. */
  awaited: { id: string; name: string }[];
  withheld: boolean;
}

/** For an organizer. Null if the proposal is their own. */
export async function reviewsOf(scope: Scope, proposalId: string): Promise<ProposalReviews | null> {
  const proposal = await db().proposal.findFirst({
    where: { ...(await othersProposals(db(), scope)), id: proposalId },
    include: {
      reviews: { orderBy: { savedAt: "asc" } },
      assignments: true,
      reviewCopy: { select: { withheld: true } },
    },
  });
  if (!proposal) return null;
  const { reviews, assignments, revisionId } = proposal;
  const nameOf = await reviewerNames([...reviews, ...assignments]);
  const rounds = (await listRounds(scope)).toReversed();
  const within = (round: ReviewRound): Review[] => reviews.filter(({ roundId }) => roundId === round.id);
  const answered = new Set(within(rounds[0]!).map(({ reviewerId }) => reviewerId));
  return {
    rounds: rounds.map((round) => ({
      round,
      reviews: within(round).map((review) => viewOf(review, nameOf(review.reviewerId), revisionId)),
    })),
    awaited: assignments.flatMap(({ reviewerId: id }) => (answered.has(id) ? [] : { id, name: nameOf(id) })),
    withheld: rounds[0]!.blind && (proposal.reviewCopy?.withheld ?? false),
  };
}
