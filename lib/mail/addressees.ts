import type { Prisma, ProposalState, Queries } from "@/lib/platform/database/types";
import { bylinesOf } from "@/lib/proposals/content";

/** One address on one proposal. */
export interface Addressee {
  email: string;
  proposalId: string;
  number: number;
  state: ProposalState;
  format: string | null;
  /** What a submitter typed. Null unless the address's owner has claimed the proposal and the gate does not hold it. */
  typed: { name: string; title: string } | null;
}

/** The filter for proposals that mail can reach. */
export const ADDRESSED = {
  speakers: { some: { speaker: { email: { not: null } } } },
} satisfies Prisma.ProposalWhereInput;

/** Every address on the matching proposals, once for each proposal, in order of number. */
export async function readAddressees(queries: Queries, where: Prisma.ProposalWhereInput): Promise<Addressee[]> {
  const proposals = await queries.proposal.findMany({
    where,
    select: { id: true, number: true, state: true, format: { select: { name: true } } },
    orderBy: { number: "asc" },
  });
  const links = await queries.proposalSpeaker.findMany({ where: { proposal: where } });
  // By id: with a filter on their proposals, SQLite walks every proposal for each speaker.
  const speakers = await queries.speaker.findMany({
    where: { id: { in: [...new Set(links.map(({ speakerId }) => speakerId))] } },
    select: { id: true, email: true, userId: true },
  });
  const claimed = { speakers: { some: { speaker: { userId: { not: null } } } } };
  const revisions = await queries.revision.findMany({
    where: { held: false, proposal: { AND: [where, claimed] } },
    select: { proposalId: true, title: true, speakers: true },
  });

  const speakerById = new Map(speakers.map((speaker) => [speaker.id, speaker]));
  const revisionOf = new Map(revisions.map((revision) => [revision.proposalId, revision]));
  const onProposal = new Map(proposals.map(({ id }) => [id, new Map<string, Addressee["typed"]>()]));
  for (const { proposalId, speakerId } of links) {
    const [speaker, revision, addresses] = [
      speakerById.get(speakerId),
      revisionOf.get(proposalId),
      onProposal.get(proposalId),
    ];
    if (!speaker?.email || addresses?.get(speaker.email)) continue;
    const byline = speaker.userId && revision && bylinesOf(revision).find(({ id }) => id === speakerId);
    addresses?.set(speaker.email, byline ? { name: byline.name, title: revision.title } : null);
  }
  return proposals.flatMap(({ id, number, state, format }) =>
    [...onProposal.get(id)!].map(([email, typed]) => ({
      email,
      proposalId: id,
      number,
      state,
      format: format?.name ?? null,
      typed,
    })),
  );
}
