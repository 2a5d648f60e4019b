import type { Queries } from "@/lib/platform/database/types";
import { scrubReviews } from "@/lib/reviews/scrub-reviews";
import { type Mask, mentions } from "./mask";

/** Blacks out the name in what has been written about a proposal that stays. */
export async function scrubCommitteeText(tx: Queries, proposalId: string, mask: Mask): Promise<void> {
  const correction = await tx.cardCorrection.findUnique({ where: { proposalId } });
  if (correction && mentions(mask, correction.text))
    await tx.cardCorrection.update({ where: { proposalId }, data: { text: mask(correction.text) } });
  await scrubReviews(tx, proposalId, mask);
}
