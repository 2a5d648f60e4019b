import { contentOf, CURRENT_CARD } from "@/lib/cards/card-content";
import type { Change } from "@/lib/ledger/change-event";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { proposeActions } from "./propose-actions";

/** Asks to publish the current card of each accepted proposal, unless that has been asked or answered already. */
export async function requestPublication(change: Change, proposalIds?: string[]): Promise<void> {
  const asked = { where: { action: "publish_card", status: { not: "void" } }, select: { id: true } } as const;
  const revisions = await change.tx.revision.findMany({
    where: { proposal: { ...proposalsOf(change), id: proposalIds && { in: proposalIds }, state: "accepted" } },
    select: { verdict: true, cards: { ...CURRENT_CARD, include: { approvals: asked } } },
    orderBy: { proposal: { number: "asc" } },
  });
  await proposeActions(
    change,
    revisions.flatMap(({ verdict, cards }) =>
      cards
        .filter(({ approvals }) => approvals.length === 0)
        .map((card) => ({ action: "publish_card" as const, payload: contentOf(card), card, verdict })),
    ),
  );
}
