import type { Queries } from "@/lib/platform/database/types";
import { foldForSearch } from "@/lib/proposals/content";
import { type Mask, mentions } from "./mask";

/** Blacks out the name in what has been written about a proposal that stays. */
export async function scrubCommitteeText(tx: Queries, proposalId: string, mask: Mask): Promise<void> {
  const correction = await tx.cardCorrection.findUnique({ where: { proposalId } });
  if (correction && mentions(mask, correction.text))
    await tx.cardCorrection.update({ where: { proposalId }, data: { text: mask(correction.text) } });
  for (const { roundId, reviewerId, comment } of await tx.review.findMany({ where: { proposalId } })) {
    if (mentions(mask, comment))
      await tx.review.updateMany({ where: { proposalId, roundId, reviewerId }, data: { comment: mask(comment) } });
  }
  const copy = await tx.reviewCopy.findUnique({ where: { proposalId } });
  if (copy && mentions(mask, [copy.title, copy.abstract])) {
    const [title, abstract] = [mask(copy.title), mask(copy.abstract)];
    const searchText = foldForSearch(`${title} ${abstract}`);
    await tx.reviewCopy.update({ where: { proposalId }, data: { title, abstract, searchText } });
  }
}
