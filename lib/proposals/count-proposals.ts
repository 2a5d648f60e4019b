import type { Scope } from "@/lib/auth/scope";
import type { Prisma, ProposalState } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "./find-proposal";
import { ATTENTION } from "./list-proposals";

export interface ProposalCounts {
  byState: Partial<Record<ProposalState, number>>;
  held: number;
  conflict: number;
  fallback: number;
  drafting: number;
}

export async function countProposals(scope: Scope): Promise<ProposalCounts> {
  const count = (filter: Prisma.ProposalWhereInput): Promise<number> =>
    db().proposal.count({ where: { ...proposalsOf(scope), ...filter } });
  const groups = await db().proposal.groupBy({ by: ["state"], where: proposalsOf(scope), _count: true });
  return {
    byState: Object.fromEntries(groups.map(({ state, _count }) => [state, _count])),
    held: await count(ATTENTION.held),
    conflict: await count(ATTENTION.conflict),
    fallback: await count(ATTENTION.fallback),
    drafting: await count({ revision: { job: { dueAt: { not: null } } } }),
  };
}
