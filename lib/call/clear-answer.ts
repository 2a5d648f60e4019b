import { requirePerson, type Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import { Refusal } from "@/lib/platform/refusal";
import { findByCurrentRevision } from "@/lib/proposals/find-proposal";

/** Judges a held answer harmless. It is public from the next release on. */
export async function clearAnswer(scope: Scope, answerId: string): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async (change) => {
    const answer = await change.tx.answer.findFirst({ where: { id: answerId, flagged: true, clearedAt: null } });
    if (!answer) throw new Refusal("stale", "This answer is no longer held.");
    const { id: proposalId, revisionId } = await findByCurrentRevision(change, answer.revisionId);
    await change.tx.answer.update({ where: { id: answerId }, data: { clearedAt: change.now } });
    change.record({ kind: "signal_cleared", proposalId, facts: { revisionId, answerId } });
  });
}
