import type { Revision, Slot } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { bylinesOf, type ProposalContent } from "@/lib/proposals/content";
import { proposalsOf, type ProposalWithRevision } from "@/lib/proposals/find-proposal";
import { groupBy } from "@/lib/solver/group-by";
import { fileKeyOf } from "./keys";

export type KnownSlot = Slot & { room: { name: string } | null };

/** A stored proposal, with all that an entry is compared to. */
export interface Known {
  proposal: ProposalWithRevision;
  content: ProposalContent;
  history: Pick<Revision, "id" | "hash" | "status">[];
  slots: KnownSlot[];
}

/** By every key under which a file may list them: the one they were imported with, and the ids that exports use. */
export async function knownProposals(event: { id: string }): Promise<Map<string, Known>> {
  const where = { eventId: event.id };
  const proposals = await db().proposal.findMany({ where: proposalsOf({ event }), include: { revision: true } });
  if (proposals.length === 0) return new Map();
  const revisions = await db().revision.findMany({
    where,
    select: { id: true, proposalId: true, hash: true, status: true },
  });
  const slots = await db().slot.findMany({
    where,
    include: { room: { select: { name: true } } },
    orderBy: { start: "asc" },
  });
  const speakers = await db().speaker.findMany({ where, select: { id: true, email: true } });
  const emails = new Map(speakers.map(({ id, email }) => [id, email]));
  const historyOf = groupBy(revisions, ({ proposalId }) => [proposalId]);
  const slotsOf = groupBy(slots, ({ proposalId }) => [proposalId]);

  const all = proposals.map((proposal): Known => {
    const { title, abstract, notes, language } = proposal.revision;
    const bylines = bylinesOf(proposal.revision).map((byline) => ({ ...byline, email: emails.get(byline.id) ?? null }));
    return {
      proposal,
      content: {
        title,
        abstract,
        notes,
        language,
        trackId: proposal.trackId,
        formatId: proposal.formatId,
        speakers: bylines,
      },
      history: historyOf.get(proposal.id) ?? [],
      slots: slotsOf.get(proposal.id) ?? [],
    };
  });
  return new Map([
    ...all.flatMap((known) => [known.proposal, ...known.slots].map(({ id }): [string, Known] => [id, known])),
    ...all.map((known): [string, Known] => [fileKeyOf(known.proposal), known]),
  ]);
}
