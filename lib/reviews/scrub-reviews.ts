import type { Queries } from "@/lib/platform/database/types";
import { copyColumns } from "./copies";
import { packSketch, sketchOf } from "./sketch";

/** For an erasure that leaves the proposal to its other speakers. Call it once the revisions have been scrubbed. */
export async function scrubReviews(tx: Queries, proposalId: string, mask: (text: string) => string): Promise<void> {
  for (const { roundId, reviewerId, comment } of await tx.review.findMany({ where: { proposalId } })) {
    if (mask(comment) !== comment)
      await tx.review.updateMany({ where: { proposalId, roundId, reviewerId }, data: { comment: mask(comment) } });
  }
  const copy = await tx.reviewCopy.findUnique({ where: { proposalId }, include: { revision: true } });
  if (!copy) return;
  const wording = copyColumns({ title: mask(copy.title), abstract: mask(copy.abstract) });
  await tx.reviewCopy.update({
    where: { proposalId },
    data: { ...wording, sketch: packSketch(sketchOf(copy.revision)) },
  });
}
