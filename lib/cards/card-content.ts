import { cardSource } from "@/lib/pipeline/card-source";
import type { Card, Revision } from "@/lib/platform/database/types";
import type { CardContent, CardSource, Concern, Draft } from "@/lib/policy/card";
import { standingSignalsOf } from "@/lib/proposals/content";

/** Picks a revision's current card. */
export const CURRENT_CARD = { orderBy: { number: "desc" }, take: 1 } as const;

export function draftOf(card: Pick<Card, "draft">): Draft {
  return card.draft as Draft;
}

/** The part of a card that may become public. */
export function contentOf(card: Pick<Card, "draft">): CardContent {
  const { summary, takeaways, level, topics } = draftOf(card);
  return { summary, takeaways, level, topics };
}

export function concernsOf(card: Pick<Card, "concerns">): Concern[] {
  return card.concerns as unknown as Concern[];
}

export function sourceOf(revision: Pick<Revision, "title" | "abstract" | "signals" | "cleared">): CardSource {
  return cardSource(revision, standingSignalsOf(revision));
}
