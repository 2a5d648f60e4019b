import { limitRate } from "@/lib/auth/rate-limit";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { speakerMayEdit } from "@/lib/proposals/edit-proposal";
import { findProposal, type ProposalWithRevision } from "@/lib/proposals/find-proposal";

/** A speaker's change to a proposal that is still theirs to change. */
export async function changeOwn(
  scope: SpeakerScope,
  work: (change: Change, proposal: ProposalWithRevision) => Promise<void>,
): Promise<void> {
  await limitRate("editOfProposal", scope.proposalId);
  await changeEvent(scope, async (change) => {
    const proposal = await findProposal(change, scope.proposalId);
    if (!speakerMayEdit(proposal)) throw new Refusal("forbidden", "This proposal can no longer be changed.");
    await work(change, proposal);
  });
  runtime().wakeWorker();
}
