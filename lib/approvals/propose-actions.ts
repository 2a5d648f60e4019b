import type { Change } from "@/lib/ledger/change-event";
import type { Card, Verdict } from "@/lib/platform/database/types";
import { DAY } from "@/lib/platform/time";
import { judgeAction, readRules, type WaitReason } from "./action-gate";
import type { ProposedAction } from "./actions";
import { executeAction } from "./execute-action";
import { fingerprintOf } from "./fingerprint";
import { spendMandate } from "./mandates";

export const APPROVAL_DAYS = 7;

type FromCard = ProposedAction & { card: Pick<Card, "id" | "proposalId" | "revisionId" | "runContext"> };

/** Puts actions before the action gate. Each is refused, carried out under a mandate, or left with an approval record. */
export async function proposeActions(change: Change, actions: (FromCard & { verdict: Verdict })[]): Promise<void> {
  const rules = readRules(change.event.policy);
  const waiting: (FromCard & { reason: WaitReason })[] = [];
  for (const proposed of actions) {
    const { proposalId, runContext } = proposed.card;
    const judgement = judgeAction(rules, proposed, { runContext, verdict: proposed.verdict });
    if (judgement.kind === "refuse") {
      change.record({
        kind: "action_refused",
        proposalId,
        facts: { action: proposed.action, reason: judgement.reason, runContext },
      });
      continue;
    }
    const mandateId = judgement.kind === "needs_mandate" ? await spendMandate(change, proposed.action) : null;
    if (mandateId) await executeAction(change, proposed, proposed.card, { mandateId });
    else waiting.push({ ...proposed, reason: judgement.kind === "wait" ? judgement.reason : "no_mandate" });
  }
  await createApprovals(change, waiting);
}

export async function createApprovals(
  { tx, event, now, record }: Change,
  waiting: (FromCard & { reason: WaitReason })[],
): Promise<void> {
  if (waiting.length === 0) return;
  const expiresAt = new Date(now.getTime() + APPROVAL_DAYS * DAY);
  const rows = waiting.map(({ action, payload, card: { id: cardId, proposalId, revisionId, runContext }, reason }) => {
    const request = { action, payload, cardId, proposalId, revisionId, runContext, policyVersion: event.policyVersion };
    return {
      ...request,
      id: crypto.randomUUID(),
      eventId: event.id,
      fingerprint: fingerprintOf(request),
      waitReason: reason,
      expiresAt,
    };
  });
  await tx.approval.createMany({ data: rows });
  for (const { id, proposalId, action, runContext, waitReason, payload } of rows) {
    record({
      kind: "approval_requested",
      proposalId,
      facts: { approvalId: id, action, runContext, waitReason },
      record: payload,
    });
  }
}
