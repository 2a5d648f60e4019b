import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import type { Prisma, ProposalState } from "@/lib/platform/database/types";
import { type Page, pageSchema, readPage } from "@/lib/platform/paging";
import { optionalFilter } from "@/lib/platform/query-text";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { LEVELS } from "@/lib/policy/card";
import { CURRENT_CARD } from "@/lib/cards/card-content";
import { type CardProgress, cardProgress } from "@/lib/cards/card-progress";
import { joinTopics } from "./classification";
import { bylinesOf, foldForSearch } from "./content";
import { proposalsOf } from "./find-proposal";

export const STATES = [
  "submitted",
  "accepted",
  "waitlisted",
  "rejected",
  "withdrawn",
] as const satisfies ProposalState[];

export const ATTENTION = {
  held: { revision: { held: true } },
  conflict: { conflicts: { gt: 0 } },
  fallback: { revision: { cards: { some: { needsReview: true }, none: { approvedAt: { not: null } } } } },
  no_card: { revision: { cards: { none: {} } } },
} satisfies Record<string, Prisma.ProposalWhereInput>;

const ORDERS = {
  newest: [{ number: "desc" }],
  oldest: [{ number: "asc" }],
  title: [{ revision: { searchText: "asc" } }, { number: "asc" }],
} satisfies Record<string, Prisma.ProposalOrderByWithRelationInput[]>;

/** Read from the address bar, so a value that makes no sense is ignored. */
export const proposalFilterSchema = z.object({
  q: optionalFilter,
  state: z.enum(STATES).optional().catch(undefined),
  track: optionalFilter,
  level: z.enum(LEVELS).optional().catch(undefined),
  topic: optionalFilter,
  attention: z
    .enum(Object.keys(ATTENTION) as (keyof typeof ATTENTION)[])
    .optional()
    .catch(undefined),
  sort: z.enum(Object.keys(ORDERS) as (keyof typeof ORDERS)[]).catch("newest"),
  page: pageSchema,
});

export type ProposalFilter = z.output<typeof proposalFilterSchema>;

export interface ProposalRow {
  id: string;
  number: number;
  title: string;
  speakers: string[];
  track: string | null;
  state: ProposalState;
  held: boolean;
  conflicts: number;
  card: CardProgress;
}

export function searchWords(query = ""): string[] {
  return foldForSearch(query).split(" ").filter(Boolean).slice(0, 10);
}

export function matchingProposals(
  scope: Scope,
  { q, state, track, level, topic, attention }: Partial<ProposalFilter>,
): Prisma.ProposalWhereInput {
  const words = searchWords(q).map((contains) => ({
    revision: { OR: [{ searchText: { contains } }, { searchName: { contains } }] },
  }));
  return {
    ...proposalsOf(scope),
    ...{ state, level, trackId: track, topics: topic && { contains: joinTopics([topic]) } },
    AND: [...words, attention ? ATTENTION[attention] : {}],
  };
}

export async function listProposals(scope: Scope, filter: ProposalFilter): Promise<Page<ProposalRow>> {
  const where = matchingProposals(scope, filter);
  const cards = { ...CURRENT_CARD, select: { needsReview: true, approvedAt: true } };
  return readPage(await db().proposal.count({ where }), filter.page, async (range) => {
    const proposals = await db().proposal.findMany({
      where,
      ...range,
      orderBy: ORDERS[filter.sort],
      select: {
        ...{ id: true, number: true, state: true, conflicts: true, track: { select: { name: true } } },
        revision: {
          select: { title: true, speakers: true, held: true, cards, job: { select: { dueAt: true, reason: true } } },
        },
      },
    });
    return proposals.map(({ revision, track, ...proposal }) => ({
      ...proposal,
      title: revision.title,
      speakers: bylinesOf(revision).map(({ name }) => name),
      track: track?.name ?? null,
      held: revision.held,
      card: cardProgress(revision.cards[0], revision.job),
    }));
  });
}

/** For acting on every match. Refuses if there are no longer as many as the organizer confirmed. */
export async function matchingProposalIds(scope: Scope, filter: ProposalFilter, confirmed: number): Promise<string[]> {
  const matches = await db().proposal.findMany({ where: matchingProposals(scope, filter), select: { id: true } });
  if (matches.length !== confirmed)
    throw new Refusal("stale", "The list has changed since you opened it. Reload and look again.");
  return matches.map(({ id }) => id);
}
