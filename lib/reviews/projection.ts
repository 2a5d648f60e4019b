// The one projection for reviewers. Whatever they list, search, open or review is chosen and worded here.
import type { Scope } from "@/lib/auth/scope";
import { answersFor, type ShownAnswer } from "@/lib/call/answers-for";
import type { Prisma, Queries, ReviewRound } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { searchWords } from "@/lib/proposals/list-proposals";
import { AUTHORS, authorsOf, refreshCopies } from "./copies";
import { maskNames } from "./names";
import { othersProposals } from "./own-talks";
import { currentRound } from "./rounds";

export type ReviewerScope = Scope<"reviewer" | "organizer">;

/** One reviewer's view of the current round. */
export interface Desk {
  reviewerId: string;
  round: ReviewRound;
  /** The filter that each of their queries starts from. */
  visible: Prisma.ReviewCopyWhereInput;
}

/** The proposals of the current round. */
export const IN_ROUND = {
  inRound: true,
  proposal: { state: { not: "withdrawn" } },
} satisfies Prisma.ReviewCopyWhereInput;

export async function deskOf(queries: Queries, scope: ReviewerScope, round: ReviewRound): Promise<Desk> {
  const reviewerId = scope.userId;
  if (!reviewerId) throw new Refusal("forbidden", "Only a signed-in person can review.");
  const theirs = [{ assignments: { some: { reviewerId } } }, { reviews: { some: { reviewerId, roundId: round.id } } }];
  const proposal = { ...IN_ROUND.proposal, ...(await othersProposals(queries, scope)) };
  const visible = {
    ...IN_ROUND,
    eventId: round.eventId,
    withheld: round.blind ? false : undefined,
    proposal: round.onlyAssigned ? { ...proposal, OR: theirs } : proposal,
  };
  return { reviewerId, round, visible };
}

export async function openDesk(scope: ReviewerScope): Promise<Desk> {
  await refreshCopies(scope);
  return deskOf(db(), scope, await currentRound(db(), scope.event.id));
}

/** Searches only what the reviewer could read. */
export function searching({ round }: Desk, query?: string): Prisma.ReviewCopyWhereInput[] {
  return searchWords(query).map((contains) =>
    round.blind
      ? { searchText: { contains } }
      : { revision: { OR: [{ searchText: { contains } }, { searchName: { contains } }] } },
  );
}

export interface ListedProposal {
  id: string;
  number: number;
  title: string;
  trackId: string | null;
  reviewCount: number;
}

export const LEAST_REVIEWED_FIRST = [
  { reviewCount: "asc" },
  { number: "asc" },
] satisfies Prisma.ReviewCopyOrderByWithRelationInput[];

export async function projectList(
  { round, visible }: Desk,
  filters: Prisma.ReviewCopyWhereInput[],
  range: { skip: number; take: number },
): Promise<ListedProposal[]> {
  const copies = await db().reviewCopy.findMany({
    where: { ...visible, AND: filters },
    orderBy: LEAST_REVIEWED_FIRST,
    ...range,
    select: {
      ...{ title: true, reviewCount: true, revision: !round.blind && { select: { title: true } } },
      proposal: { select: { id: true, number: true, trackId: true } },
    },
  });
  return copies.map(({ proposal, title, reviewCount, revision }) => ({
    ...proposal,
    reviewCount,
    title: round.blind ? title : revision.title,
  }));
}

export interface ProjectedProposal extends ListedProposal {
  revisionId: string;
  abstract: string;
  language: string;
  formatId: string | null;
  /** Empty in a blind round. */
  speakers: { name: string; biography: string }[];
  answers: { label: string; value: string }[];
}

/** A link or a speaker's own answer says who they are, and free text may hold what an organizer redacted. */
function identifies({ speakerId, kind }: ShownAnswer, redacted: boolean): boolean {
  return speakerId !== null || kind === "link" || (redacted && kind === "text");
}

/**
 * Null if the reviewer may not see it. `mask` is for other text about this proposal. Notes, the decision, the card and
 * the gate's verdict are in no round's view: a held proposal has no card, and must read like any other.
 */
export async function projectProposal(
  { round, visible }: Desk,
  number: number,
): Promise<{ proposal: ProjectedProposal; mask(text: string): string } | null> {
  const copy = await db().reviewCopy.findFirst({
    where: { ...visible, number },
    include: {
      revision: { select: { title: true, abstract: true, language: true, speakers: true } },
      proposal: { select: { id: true, trackId: true, formatId: true, ...AUTHORS } },
    },
  });
  if (!copy) return null;
  const { revision, revisionId, reviewCount } = copy;
  const { id, trackId, formatId } = copy.proposal;
  const authors = authorsOf({ ...copy.proposal, revision });
  const mask = (text: string): string => (round.blind ? maskNames(text, authors) : text);
  const { title, abstract } = round.blind ? copy : revision;
  const answers = ((await answersFor([id], "reviewer")).get(id) ?? [])
    .filter((answer) => !(round.blind && identifies(answer, copy.redacted)))
    .map(({ label, value }) => ({ label, value: mask(value) }));
  const speakers = round.blind ? [] : bylinesOf(revision).map(({ name, biography }) => ({ name, biography }));
  const facts = { id, number, revisionId, reviewCount, trackId, formatId, language: revision.language };
  return { proposal: { ...facts, title, abstract, speakers, answers }, mask };
}
