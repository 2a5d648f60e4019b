import { voidApprovals } from "@/lib/approvals/end-approvals";
import { proposeActions } from "@/lib/approvals/propose-actions";
import { requestPublication } from "@/lib/approvals/request-publication";
import { actionsProposedBy } from "@/lib/approvals/actions";
import type { Change } from "@/lib/ledger/change-event";
import type { Card } from "@/lib/platform/database/types";
import type { Concern, Writer } from "@/lib/policy/card";
import type { ValidCard } from "@/lib/policy/check-card";
import type { ProposalWithRevision } from "@/lib/proposals/find-proposal";

export interface NewCard {
  draft: ValidCard;
  writer: Writer;
  concerns: Concern[];
  confidence?: number | null;
  modelName?: string | null;
  needsReview?: boolean;
  tokens?: number;
}

/** Stores the current revision's new card, and puts the actions that it proposes before the action gate. */
export async function storeCard(
  change: Change,
  proposal: ProposalWithRevision,
  { draft, concerns, ...details }: NewCard,
): Promise<Card> {
  const { revision } = proposal;
  const earlier = await change.tx.card.count({ where: { revisionId: revision.id } });
  const card = await change.tx.card.create({
    data: {
      ...details,
      proposalId: proposal.id,
      revisionId: revision.id,
      number: earlier + 1,
      draft: draft as object,
      concerns: concerns.map((concern) => ({ ...concern })),
      // Whoever words it, a card is as tainted as the text that it describes.
      runContext: revision.runContext,
    },
  });
  const { id: cardId, writer, confidence, runContext } = card;
  change.record({
    kind: "card",
    proposalId: proposal.id,
    facts: { cardId, revisionId: revision.id, writer, confidence, runContext },
    record: draft,
  });
  if (earlier > 0) await voidApprovals(change, { proposalId: proposal.id }, "card_replaced");
  await proposeActions(
    change,
    actionsProposedBy(draft).map((proposed) => ({ ...proposed, card, verdict: revision.verdict })),
  );
  if (proposal.state === "accepted") await requestPublication(change, [proposal.id]);
  return card;
}
