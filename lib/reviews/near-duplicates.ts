// For organizers only: a likeness to a known talk would tell a blind reviewer who wrote this one.
import type { Scope } from "@/lib/auth/scope";
import type { ProposalState } from "@/lib/platform/database/types";
import { type Page, readPage } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { refreshCopies } from "./copies";
import { groupNear, NEAR, overlap, type Sketch, unpackSketch } from "./sketch";

const SHOWN = 10;
const GROUPS_A_PAGE = 20;

export interface Alike {
  id: string;
  number: number;
  title: string;
  speakers: string[];
  state: ProposalState;
  /** From 0 to 1: how much wording it shares with the proposal that it is compared with. */
  overlap: number;
}

/** The closest few, and how many there are in all. */
export interface Likeness {
  shown: Alike[];
  total: number;
}

interface Sketched {
  id: string;
  sketch: Sketch;
}

async function sketches(scope: Scope): Promise<Sketched[]> {
  await refreshCopies(scope);
  const copies = await db().reviewCopy.findMany({
    where: { proposal: { ...proposalsOf(scope), state: { not: "withdrawn" } } },
    select: { proposalId: true, sketch: true },
    orderBy: { proposal: { number: "asc" } },
  });
  return copies.map(({ proposalId, sketch }) => ({ id: proposalId, sketch: unpackSketch(sketch) }));
}

type Match = Pick<Alike, "id" | "overlap">;

function compared(to: Sketched, others: Sketched[]): Match[] {
  return others.map(({ id, sketch }) => ({ id, overlap: overlap(to.sketch, sketch) }));
}

async function described(groups: Match[][]): Promise<Likeness[]> {
  const closest = groups.map((group) => group.toSorted((a, b) => b.overlap - a.overlap).slice(0, SHOWN));
  const proposals = await db().proposal.findMany({
    where: { id: { in: closest.flat().map(({ id }) => id) } },
    select: { id: true, number: true, state: true, revision: { select: { title: true, speakers: true } } },
  });
  const byId = new Map(proposals.map((proposal) => [proposal.id, proposal]));
  const alike = (match: Match): Alike[] => {
    const found = byId.get(match.id);
    if (!found) return [];
    const { number, state, revision } = found;
    return [{ ...match, number, state, title: revision.title, speakers: bylinesOf(revision).map(({ name }) => name) }];
  };
  return closest.map((group, index) => ({ shown: group.flatMap(alike), total: groups[index]!.length }));
}

export async function nearDuplicatesOf(scope: Scope, proposalId: string): Promise<Likeness> {
  const all = await sketches(scope);
  const own = all.find(({ id }) => id === proposalId);
  const matches = own ? compared(own, all).filter((match) => match.overlap >= NEAR && match.id !== proposalId) : [];
  return (await described([matches]))[0]!;
}

/** Each group starts with its earliest proposal, which the others are compared with. */
export async function listNearDuplicates(scope: Scope, page: number): Promise<Page<Likeness>> {
  const all = await sketches(scope);
  const groups = groupNear(all.map(({ sketch }) => sketch)).map((group) => group.map((index) => all[index]!));
  const read = ({ skip, take }: { skip: number; take: number }): Promise<Likeness[]> =>
    described(groups.slice(skip, skip + take).map((group) => compared(group[0]!, group)));
  return readPage(groups.length, page, read, GROUPS_A_PAGE);
}
