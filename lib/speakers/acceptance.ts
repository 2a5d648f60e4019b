import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { changeEvent } from "@/lib/ledger/change-event";
import { Refusal } from "@/lib/platform/refusal";
import { changeState } from "@/lib/proposals/decide";
import { findProposal } from "@/lib/proposals/find-proposal";

/** It goes by what the speaker has been told, so that its answer never gives away a private decision. */
export async function confirmAcceptance(scope: SpeakerScope): Promise<void> {
  await changeEvent(scope, async (change) => {
    const { id, announcedState, confirmedAt } = await findProposal(change, scope.proposalId);
    if (announcedState !== "accepted") throw new Refusal("stale", "There is no acceptance to confirm.");
    if (confirmedAt) return;
    await change.tx.proposal.update({ where: { id }, data: { confirmedAt: change.now } });
    change.record({ kind: "confirmation", proposalId: id, facts: { confirmed: true } });
  });
}

/** Withdraws the proposal. If its acceptance was announced, that is a decline, and `declinedAt` says so. */
export async function withdrawOrDecline(scope: SpeakerScope): Promise<void> {
  await changeEvent(scope, async (change) => {
    const { id, announcedState } = await findProposal(change, scope.proposalId);
    if (announcedState === "accepted") {
      await change.tx.proposal.update({ where: { id }, data: { confirmedAt: null, declinedAt: change.now } });
      change.record({ kind: "confirmation", proposalId: id, facts: { confirmed: false } });
    }
    await changeState(change, [id], "withdrawn");
    await change.tx.speakerInvitation.updateMany({ where: { proposalId: id }, data: { email: null } });
  });
}
