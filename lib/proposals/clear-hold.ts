import { requirePerson, type Scope } from "@/lib/auth/scope";
import { CURRENT_CARD } from "@/lib/cards/card-content";
import { queueJob } from "@/lib/cards/jobs";
import { signalKey } from "@/lib/gate/screening";
import { changeEvent } from "@/lib/ledger/change-event";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { clearanceOf, standingSignalsOf } from "./content";
import { findByCurrentRevision } from "./find-proposal";

/** Judges one signal harmless, for this revision alone. Once none stands, the agent runs, unless an organizer wrote the card. */
export async function clearSignal(scope: Scope, revisionId: string, key: string): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async (change) => {
    const { id: proposalId, revision } = await findByCurrentRevision(change, revisionId);
    const standing = standingSignalsOf(revision).map(signalKey);
    if (!standing.includes(key)) throw new Refusal("stale", "This signal has already been cleared.");
    const held = standing.some((other) => other !== key);
    await change.tx.revision.update({
      where: { id: revisionId },
      data: { cleared: [...clearanceOf(revision).cleared, key], held },
    });
    change.record({ kind: "signal_cleared", proposalId, facts: { revisionId, signal: key } });
    const [card] = await change.tx.card.findMany({ where: { revisionId }, ...CURRENT_CARD });
    if (!held && card?.writer !== "organizer") await queueJob(change, revisionId);
  });
  runtime().wakeWorker();
}

/** Sends the revision through the pipeline again. With `despiteSignals`, the agent runs although signals stand. */
export async function requestRun(scope: Scope, revisionId: string, despiteSignals: boolean): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async (change) => {
    const { id: proposalId } = await findByCurrentRevision(change, revisionId);
    await change.tx.revision.update({ where: { id: revisionId }, data: { runAnyway: despiteSignals } });
    change.record({ kind: "run_requested", proposalId, facts: { revisionId, despiteSignals } });
    await queueJob(change, revisionId);
  });
  runtime().wakeWorker();
}
