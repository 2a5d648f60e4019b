// Blind review reads a proposal's text from its copy and from nowhere else, so that it cannot fall back to the original.
import { setImmediate } from "node:timers/promises";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Prisma, Revision } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { bylinesOf, foldForSearch } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { inBatches } from "@/lib/platform/batches";
import { maskNames, type Person } from "./names";
import { packSketch, sketchOf } from "./sketch";

export interface Wording {
  title: string;
  abstract: string;
}

export function copyColumns({ title, abstract }: Wording): Wording & { searchText: string } {
  return { title, abstract, searchText: foldForSearch(`${title} ${abstract}`) };
}

export function maskWording({ title, abstract }: Wording, people: readonly Person[]): Wording {
  return { title: maskNames(title, people), abstract: maskNames(abstract, people) };
}

/** A form changes line endings and trims, which is no change of wording. */
export function sameWording(a: Wording, b: Wording): boolean {
  const plain = (text: string): string => text.replace(/\s+/g, " ").trim();
  return plain(a.title) === plain(b.title) && plain(a.abstract) === plain(b.abstract);
}

const TEXT = { select: { title: true, abstract: true, speakers: true } } as const;

/** What `authorsOf` needs of a proposal, besides its revision. */
export const AUTHORS = { speakers: { select: { speaker: { select: { name: true, email: true } } } } } as const;

export function authorsOf(proposal: {
  revision: Pick<Revision, "speakers">;
  speakers: { speaker: Person }[];
}): Person[] {
  return [...bylinesOf(proposal.revision), ...proposal.speakers.map(({ speaker }) => speaker)];
}

const SOURCE = {
  id: true,
  eventId: true,
  number: true,
  revisionId: true,
  revision: TEXT,
  ...AUTHORS,
  reviewCopy: { include: { revision: TEXT } },
};

type Source = Prisma.ProposalGetPayload<{ select: typeof SOURCE }>;

function blindWording(source: Source): Wording & { withheld: boolean } {
  const { revision, reviewCopy: earlier } = source;
  const formerly = earlier ? bylinesOf(earlier.revision) : [];
  if (earlier && sameWording(revision, earlier.revision)) {
    // What an organizer cleared stands, unless it names somebody who has joined since.
    const joined = bylinesOf(revision).filter(({ name }) => !formerly.some((byline) => byline.name === name));
    const masked = maskWording(earlier, joined);
    return { ...masked, withheld: earlier.withheld || !sameWording(masked, earlier) };
  }
  const masked = maskWording(revision, [...authorsOf(source), ...formerly]);
  // New text may bring back what an organizer took out.
  return { ...masked, withheld: (earlier?.redacted ?? false) || !sameWording(masked, revision) };
}

function copyOf(source: Source): Prisma.ReviewCopyCreateManyInput {
  const { withheld, ...wording } = blindWording(source);
  const { id: proposalId, revisionId, eventId, number } = source;
  const { inRound, reviewCount, redacted } = source.reviewCopy ?? {};
  return {
    ...{ proposalId, revisionId, eventId, number, inRound, reviewCount, redacted, withheld },
    ...copyColumns(wording),
    sketch: packSketch(sketchOf(source.revision)),
  };
}

async function copyBatch({ tx, event }: Change, ids: string[]): Promise<void> {
  const sources = await tx.proposal.findMany({ where: { ...uncopied(event), id: { in: ids } }, select: SOURCE });
  await tx.reviewCopy.deleteMany({ where: { proposalId: { in: sources.map(({ id }) => id) } } });
  await tx.reviewCopy.createMany({ data: sources.map(copyOf) });
}

function uncopied(event: { id: string }): Prisma.ProposalWhereInput {
  return { ...proposalsOf({ event }), revision: { reviewCopy: null } };
}

/** Makes the copies of new and edited proposals. It runs before each read, so that no way in has to remember it. */
export async function refreshCopies({ event }: { event: { id: string } }): Promise<void> {
  const ids = (await db().proposal.findMany({ where: uncopied(event), select: { id: true } })).map(({ id }) => id);
  for (const batch of inBatches(ids)) {
    await changeEvent({ event, actor: "system" }, (change) => copyBatch(change, batch));
    await setImmediate();
  }
}
