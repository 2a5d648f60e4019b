import type { Card, Revision } from "@/lib/platform/database/types";
import type { CardContent, CardSource, Concern, Writer } from "@/lib/policy/card";
import { concernsOf, contentOf, sourceOf } from "./card-content";

/** A card as organizers see it, beside its source. Never public: it has concerns and confidence. */
export interface CardView {
  id: string;
  content: CardContent;
  source: CardSource;
  language: string;
  writer: Writer;
  modelName: string | null;
  confidence: number | null;
  concerns: Concern[];
  needsReview: boolean;
  tokens: number;
  approved: boolean;
}

export function cardView(card: Card, revision: Revision): CardView {
  const { id, writer, modelName, confidence, needsReview, tokens } = card;
  return {
    ...{ id, writer, modelName, confidence, needsReview, tokens },
    content: contentOf(card),
    source: sourceOf(revision),
    language: revision.language,
    concerns: concernsOf(card),
    approved: card.approvedAt !== null,
  };
}
