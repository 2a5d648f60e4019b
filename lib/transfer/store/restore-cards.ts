import type { Scope } from "@/lib/auth/scope";
import { sourceOf } from "@/lib/cards/card-content";
import { cancelJob } from "@/lib/cards/jobs";
import { storeCard } from "@/lib/cards/store-card";
import { readablePolicy } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import { runConcerns } from "@/lib/pipeline/run-concerns";
import { checkCard } from "@/lib/policy/check-card";
import { type Problem, quote, warning } from "../problem";
import type { Stored } from "./plan-import";

const BATCH = 20;

/**
 * The cards in Stagedoor's own JSON pass the policy again and wait for approval here, since a file can claim anything.
 * This follows the import: a card that fails, or that a crash cuts off, is simply drafted anew.
 */
export async function restoreCards(scope: Scope, stored: readonly Stored[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  const withCards = stored.flatMap(({ entry, revision }) =>
    entry.archived?.card && revision.screening.verdict === "pass"
      ? [{ entry, card: entry.archived.card, revisionId: revision.id }]
      : [],
  );
  for (const batch of inBatches(withCards, BATCH)) {
    await changeEvent(scope, async (change) => {
      const policy = readablePolicy(change.event);
      for (const { entry, card, revisionId } of batch) {
        const proposal = await change.tx.proposal.findUnique({ where: { revisionId }, include: { revision: true } });
        if (!proposal) continue;
        const { writer, ...content } = card;
        const checked = checkCard(
          { ...content, concerns: [], actions: [] },
          { source: sourceOf(proposal.revision), policy, writer },
        );
        if (!checked.ok) {
          problems.push(
            warning(
              entry.where,
              `The card of ${quote(entry.title)} does not pass this event's rules, and is drafted anew.`,
            ),
          );
          continue;
        }
        await cancelJob(change, revisionId);
        const concerns = runConcerns(proposal.revision.abstract, [], proposal.conflicts);
        await storeCard(change, proposal, { draft: checked.card, writer, confidence: card.confidence, concerns });
      }
    });
  }
  return problems;
}
