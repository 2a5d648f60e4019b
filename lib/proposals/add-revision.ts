import { voidApprovals } from "@/lib/approvals/end-approvals";
import { storeNextAnswers } from "@/lib/call/store-answers";
import { queueJob } from "@/lib/cards/jobs";
import type { Change } from "@/lib/ledger/change-event";
import type { Revision } from "@/lib/platform/database/types";
import { bylinesOf } from "./content";
import type { ProposalWithRevision } from "./find-proposal";
import { addNewSpeakers, speakerLinks } from "./insert-proposals";
import { type PreparedRevision, revisionRow, verdictEntry } from "./prepare-revision";

/** Why a submission was not simply stored as new. An entry does not mean that anything was discarded. */
export type IntakeReason = "retry_dropped" | "conflict_kept" | "pending_kept" | "input_refused";

export function noteIntake(change: Change, proposalId: string, reason: IntakeReason): void {
  change.record({ kind: "intake", proposalId, facts: { reason } });
}

/** Stores another revision. Only `applied` makes it the current one; the others wait beside it for a person. */
export async function addRevision(
  change: Change,
  proposal: ProposalWithRevision,
  prepared: PreparedRevision,
  status: "applied" | "conflict" | "pending",
  baseId: string = proposal.revisionId,
): Promise<Revision> {
  const { tx } = change;
  await addNewSpeakers(change, prepared.content.speakers);
  // An organizer's edit does not wash a speaker's text clean.
  const runContext = prepared.runContext === "clean" ? proposal.revision.runContext : prepared.runContext;
  const revision = await tx.revision.create({
    data: { ...revisionRow(proposal.eventId, proposal.id, prepared), baseId, status, runContext },
  });
  await storeNextAnswers(change, prepared, proposal.revisionId);
  change.record(verdictEntry(proposal.id, revision.id, prepared.screening));
  if (status === "applied") await applyRevision(change, revision);
  else noteIntake(change, proposal.id, status === "conflict" ? "conflict_kept" : "pending_kept");
  if (status === "conflict")
    await tx.proposal.update({ where: { id: proposal.id }, data: { conflicts: { increment: 1 } } });
  return revision;
}

/** Makes a stored revision its proposal's current one. */
export async function applyRevision(change: Change, revision: Revision): Promise<void> {
  const { tx } = change;
  const { proposalId } = revision;
  // A track or format may have been removed while the revision waited.
  const trackId =
    revision.trackId && (await tx.track.count({ where: { id: revision.trackId } })) ? revision.trackId : null;
  const formatId =
    revision.formatId && (await tx.format.count({ where: { id: revision.formatId } })) ? revision.formatId : null;
  await tx.proposal.update({ where: { id: proposalId }, data: { revisionId: revision.id, trackId, formatId } });
  const bylines = bylinesOf(revision);
  await tx.proposalSpeaker.deleteMany({ where: { proposalId } });
  await tx.proposalSpeaker.createMany({ data: speakerLinks(proposalId, bylines) });
  for (const { id, name } of bylines) await tx.speaker.updateMany({ where: { id }, data: { name } });
  await voidApprovals(change, { proposalId }, "source_edited");
  if (revision.verdict === "pass") await queueJob(change, revision.id);
}
