import type { Model } from "@/lib/agent/model";
import { policyOf } from "@/lib/events/read-event";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { failedGenerations } from "@/lib/pipeline/pipeline-result";
import { type Layers, type PipelineResult, runPipeline } from "@/lib/pipeline/run-pipeline";
import type { Revision } from "@/lib/platform/database/types";
import { hashValue } from "@/lib/platform/hash";
import { logError } from "@/lib/platform/log";
import { db } from "@/lib/platform/runtime";
import { fromNow, MINUTE, SECOND } from "@/lib/platform/time";
import { clearanceOf, signalsOf, textOf } from "@/lib/proposals/content";
import type { ProposalWithRevision } from "@/lib/proposals/find-proposal";
import { verdictColumns, verdictEntry } from "@/lib/proposals/prepare-revision";
import { proposalBudgets, withinBudgets } from "./budget";
import { endLease, type Lease, LEASE_MS, leaseNextJob, renewLease } from "./jobs";
import { storeCard } from "./store-card";

/** After each of the first four outages. The fifth gives the extractive card. */
const RETRY_DELAYS = [5 * SECOND, 20 * SECOND, MINUTE, 5 * MINUTE];
const MODEL_ATTEMPTS = RETRY_DELAYS.length + 1;
/** Past the model's attempts, only crashes count up: those runs do without the model, and then stop. */
const MAX_ATTEMPTS = 15;

/** Runs the job that is due first. Returns false if none is due. Only the replay passes `layers`. */
export async function runNextJob(model: Model | null, layers?: Layers): Promise<boolean> {
  const lease = await leaseNextJob();
  if (!lease) return false;
  const renew = (): void => void renewLease(lease).catch((error) => logError("A lease was not renewed", error));
  const heartbeat = setInterval(renew, LEASE_MS / 3);
  try {
    await runJob(lease, model, layers);
  } finally {
    clearInterval(heartbeat);
  }
  return true;
}

async function runJob(lease: Lease, model: Model | null, layers?: Layers): Promise<void> {
  const found = await db().revision.findUnique({
    where: { id: lease.revisionId },
    include: { event: true, proposal: true },
  });
  if (!found) return;
  const { event, proposal, ...revision } = found;
  const system = { event, actor: "system" };
  const stop = async (reason: string): Promise<void> =>
    void (await changeEvent(system, (change) => endLease(change, lease, reason, null)));
  const policy = policyOf(event);
  if (!proposal) return stop("A later edit replaced this version.");
  if (proposal.state === "withdrawn") return stop("The proposal was withdrawn.");
  if (!policy) return stop("The event's card rules cannot be read. Save them again on the Agent page.");
  if (lease.attempt > MAX_ATTEMPTS)
    return stop("Drafting this card failed again and again. The server's log says where.");

  const interrupted = model !== null && lease.attempt > MODEL_ATTEMPTS;
  const usable =
    model && !interrupted && withinBudgets(model, proposalBudgets(event, proposal.id, await isUnverified(proposal)));
  const result = await runPipeline(
    {
      text: textOf(revision),
      clearance: clearanceOf(revision),
      policy,
      model: usable || null,
      conflicts: proposal.conflicts,
      rejects: proposal.rejects,
      onOutage: lease.attempt < MODEL_ATTEMPTS ? "wait" : "fall_back",
    },
    layers,
  );
  const fallback = { outcome: "fallback", reason: "The model's runs kept being interrupted." } as const;
  const final = interrupted && result.card ? { ...result, ...fallback } : result;
  await changeEvent(system, (change) => commit(change, lease, revision, final));
}

async function isUnverified({ id, origin }: { id: string; origin: string }): Promise<boolean> {
  if (origin !== "form") return false;
  return (await db().proposalSpeaker.count({ where: { proposalId: id, speaker: { userId: { not: null } } } })) === 0;
}

async function commit(
  change: Change,
  lease: Lease,
  { proposalId, hash }: Revision,
  result: PipelineResult,
): Promise<void> {
  const { revisionId } = lease;
  // An erasure while the model ran has deleted the revision or changed its hash, and the reply may repeat erased text.
  const erased = (await change.tx.revision.count({ where: { id: revisionId, hash } })) === 0;
  // A call that was made is recorded even if its result comes too late to be used.
  for (const { raw, usage, reason, ...facts } of result.attempts) {
    change.record({
      kind: "generation",
      proposalId,
      facts: { ...facts, ...usage, reason, revisionId },
      record: erased ? undefined : { raw },
    });
  }
  const retryAt = result.outcome === "outage" ? fromNow(RETRY_DELAYS[lease.attempt - 1] ?? 0) : null;
  if (!(await endLease(change, lease, result.reason, retryAt))) return;
  const current = await change.tx.proposal.findUnique({ where: { revisionId }, include: { revision: true } });
  if (!current) return;

  const proposal = await noteScreening(change, current, result);
  const failed = failedGenerations(result.attempts);
  if (failed > 0)
    await change.tx.proposal.update({ where: { id: proposalId }, data: { rejects: { increment: failed } } });
  if (!result.card || !result.writer) {
    if (!retryAt)
      change.record({
        kind: "no_card",
        proposalId,
        facts: { revisionId, outcome: result.outcome, violations: result.violations },
      });
    return;
  }
  await storeCard(change, proposal, {
    draft: result.card,
    writer: result.writer,
    concerns: result.concerns,
    confidence: result.confidence,
    modelName: result.writer === "model" ? result.attempts.at(-1)?.model : null,
    needsReview: result.outcome === "fallback",
    tokens: result.attempts.reduce((sum, { usage }) => sum + (usage ? usage.inputTokens + usage.outputTokens : 0), 0),
  });
}

/** The pipeline runs the gate again. If it now answers otherwise, as after "not checked", that answer is stored. */
async function noteScreening(
  change: Change,
  proposal: ProposalWithRevision,
  { screening }: PipelineResult,
): Promise<ProposalWithRevision> {
  const columns = verdictColumns(screening, clearanceOf(proposal.revision).cleared);
  if (hashValue(columns.signals) === hashValue(signalsOf(proposal.revision))) return proposal;
  change.record(verdictEntry(proposal.id, proposal.revisionId, screening));
  return {
    ...proposal,
    revision: await change.tx.revision.update({ where: { id: proposal.revisionId }, data: columns }),
  };
}
