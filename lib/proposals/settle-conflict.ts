import { z } from "zod";
import { limitRate } from "@/lib/auth/rate-limit";
import type { Scope } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { enforceCap } from "@/lib/call/cap";
import { isCallOpen } from "@/lib/events/event-details";
import { readChoices } from "@/lib/events/read-event";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { Revision } from "@/lib/platform/database/types";
import { parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { isOwn, speakerRows } from "@/lib/speakers/own-speakers";
import { answersOfThose, wholeContent } from "@/lib/speakers/revise-speakers";
import { keepPeople, mergePeople, ownAmong } from "@/lib/speakers/waiting-people";
import { applyRevision } from "./add-revision";
import { speakerMayEdit } from "./edit-proposal";
import { findProposal, type ProposalWithRevision } from "./find-proposal";
import { insertProposals } from "./insert-proposals";
import { prepareRevision } from "./prepare-revision";
import { issueLink } from "./private-links";

const settlementSchema = z.object({ revisionId: z.string(), choice: z.enum(["update", "separate", "keep"]) });

/**
 * Settles a revision that waits beside the current one: it becomes current, becomes a proposal of its own, or is set
 * aside. Returns what opens the new one if a speaker made it a proposal of its own.
 */
export async function settleRevision(scope: Scope | SpeakerScope, input: unknown): Promise<string | null> {
  const { revisionId, choice } = parseInput(settlementSchema, input);
  const token = await changeEvent(scope, async (change) => {
    const { tx } = change;
    const waiting =
      scope.role === "speaker"
        ? { proposalId: scope.proposalId, status: "conflict" as const }
        : { status: { in: ["conflict" as const, "pending" as const] } };
    const revision = await tx.revision.findFirst({ where: { id: revisionId, eventId: change.event.id, ...waiting } });
    if (!revision) throw new Refusal("stale", "This has already been settled.");
    const proposal = await findProposal(change, revision.proposalId);
    if (scope.role === "speaker") await checkSpeakerMay(choice, change, proposal);

    await tx.revision.update({
      where: { id: revision.id },
      data: { status: choice === "update" ? "applied" : "set_aside" },
    });
    if (revision.status === "conflict")
      await tx.proposal.update({ where: { id: proposal.id }, data: { conflicts: { decrement: 1 } } });
    change.record({ kind: "conflict_settled", proposalId: proposal.id, facts: { revisionId, choice } });
    if (choice === "update") await update(change, proposal, revision, scope);
    return choice === "separate" ? separate(change, proposal, revision, scope) : null;
  });
  runtime().wakeWorker();
  return scope.role === "speaker" ? token : null;
}

async function checkSpeakerMay(choice: string, { tx, event }: Change, proposal: ProposalWithRevision): Promise<void> {
  if (choice === "update" && !speakerMayEdit(proposal))
    throw new Refusal("forbidden", "This proposal can no longer be changed.");
  if (choice !== "separate") return;
  if (!isCallOpen(event)) throw new Refusal("forbidden", "The call for proposals is closed.");
  // Each new proposal could be split again, so a limit for one proposal would not hold.
  await limitRate("splitOfEvent", event.id, tx);
}

async function update(
  change: Change,
  proposal: ProposalWithRevision,
  revision: Revision,
  scope: Scope | SpeakerScope,
): Promise<void> {
  const before = await speakerRows(change.tx, proposal.id);
  await applyRevision(change, revision);
  if (scope.role === "speaker") await keepPeople(change, proposal, before, scope);
  else await mergePeople(change, proposal, before, revision.status === "conflict");
  // The usual reason to send a form twice is a mistyped address, so the right one gets a receipt.
  const added = (await speakerRows(change.tx, proposal.id)).filter(
    ({ email }) => !before.some((row) => row.email === email),
  );
  if (proposal.origin === "form" && added.length > 0) await issueLink(change, proposal, added, "receipt");
}

/** Returns what opens the new proposal. A speaker's has no co-speakers, who agreed to another talk. */
async function separate(
  change: Change,
  { origin }: ProposalWithRevision,
  revision: Revision,
  scope: Scope | SpeakerScope,
): Promise<string> {
  const { tracks, formats } = await readChoices(change.event.id, change.tx);
  const whole = await wholeContent(change.tx, revision);
  const speakers = scope.role === "speaker" ? await ownAmong(change, revision, whole.speakers, scope) : whole.speakers;
  const content = {
    ...whole,
    speakers,
    answers: answersOfThose(speakers, whole.answers),
    trackId: tracks.find(({ id }) => id === revision.trackId)?.id ?? null,
    formatId: formats.find(({ id }) => id === revision.formatId)?.id ?? null,
  };
  const copy = prepareRevision(content, revision.runContext === "clean" ? "organizer" : "outsider");
  const [created] = await insertProposals(change, [{ key: `separated:${revision.id}`, origin, revision: copy }]);
  const rows = await speakerRows(change.tx, created!.id);
  if (scope.role === "speaker" && scope.userId && rows.some((row) => isOwn(scope, row))) {
    await enforceCap(change, scope.userId);
    return created!.id;
  }
  return issueLink(change, created!, origin === "form" ? rows : [], "receipt");
}

/** Lowers the integrity flag that an import raised on two proposals with one key. Waiting revisions keep theirs. */
export async function acknowledgeConflict(scope: Scope, proposalId: string): Promise<void> {
  await changeEvent(scope, async (change) => {
    const { id } = await findProposal(change, proposalId);
    const conflicts = await change.tx.revision.count({ where: { proposalId: id, status: "conflict" } });
    await change.tx.proposal.update({ where: { id }, data: { conflicts } });
    change.record({ kind: "conflict_settled", proposalId: id, facts: { choice: "keep_both" } });
  });
}
