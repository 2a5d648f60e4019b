import { storeFirstAnswers } from "@/lib/call/store-answers";
import type { Change } from "@/lib/ledger/change-event";
import { insertRows } from "@/lib/platform/database/insert-rows";
import type { Origin, ProposalState } from "@/lib/platform/database/types";
import type { ProposalContent } from "./content";
import { type PreparedRevision, revisionRow, verdictEntry } from "./prepare-revision";

export interface NewProposal {
  key: string;
  origin: Origin;
  revision: PreparedRevision;
  state?: ProposalState;
  announcedState?: ProposalState;
  minutes?: number | null;
  conflicts?: number;
  /** Hides the proposal, and holds back its job, until `revealProposals` is called with this value. */
  stagedBy?: string;
}

/** Stores proposals with their first revision, verdict and job, in a fixed number of statements. */
export async function insertProposals(
  change: Change,
  proposals: NewProposal[],
): Promise<{ id: string; number: number }[]> {
  const { tx, now } = change;
  const eventId = change.event.id;
  const { proposalCount } = await tx.event.update({
    where: { id: eventId },
    data: { proposalCount: { increment: proposals.length } },
    select: { proposalCount: true },
  });
  const first = proposalCount - proposals.length + 1;
  const rows = proposals.map((proposal, index) => ({ ...proposal, id: crypto.randomUUID(), number: first + index }));

  await addNewSpeakers(
    change,
    rows.flatMap(({ revision }) => revision.content.speakers),
  );
  await insertRows(
    tx,
    "Revision",
    rows.map(({ id, revision }) => ({ ...revisionRow(eventId, id, revision), createdAt: now })),
  );
  await insertRows(
    tx,
    "Proposal",
    rows.map(({ revision, ...proposal }) => {
      const { trackId, formatId } = revision.content;
      return { ...proposal, eventId, revisionId: revision.id, trackId, formatId, createdAt: now };
    }),
  );
  await insertRows(
    tx,
    "ProposalSpeaker",
    rows.flatMap(({ id, revision }) => speakerLinks(id, revision.content.speakers)),
  );
  await insertRows(
    tx,
    "Job",
    rows
      .filter(({ revision }) => revision.screening.verdict === "pass")
      .map(({ revision, stagedBy }) => ({ revisionId: revision.id, dueAt: stagedBy ? null : now })),
  );
  await storeFirstAnswers(
    change,
    rows.map(({ revision }) => revision),
  );
  for (const { id, revision } of rows) change.record(verdictEntry(id, revision.id, revision.screening));
  return rows.map(({ id, number }) => ({ id, number }));
}

/** Makes staged proposals visible all at once, and starts their jobs. */
export async function revealProposals({ tx, event, now }: Change, stagedBy: string): Promise<void> {
  const staged = { eventId: event.id, stagedBy };
  await tx.job.updateMany({ where: { revision: { proposal: staged } }, data: { dueAt: now } });
  await tx.proposal.updateMany({ where: staged, data: { stagedBy: null } });
}

export function speakerLinks(
  proposalId: string,
  speakers: { id: string }[],
): { proposalId: string; speakerId: string }[] {
  return [...new Set(speakers.map(({ id }) => id))].map((speakerId) => ({ proposalId, speakerId }));
}

export async function addNewSpeakers({ tx, event }: Change, speakers: ProposalContent["speakers"]): Promise<void> {
  const byId = new Map(speakers.map((speaker) => [speaker.id, speaker]));
  const known = await tx.speaker.findMany({
    where: { eventId: event.id, id: { in: [...byId.keys()] } },
    select: { id: true },
  });
  for (const { id } of known) byId.delete(id);
  if (byId.size === 0) return;
  await insertRows(
    tx,
    "Speaker",
    [...byId.values()].map(({ id, name, email, importKey }) => ({
      id,
      eventId: event.id,
      name,
      email,
      importKey,
    })),
  );
}
