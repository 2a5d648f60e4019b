import type { Card, Job } from "@/lib/platform/database/types";

export type CardProgress = "none" | "drafting" | "delayed" | "drafted" | "needs_review" | "approved";

export function cardProgress(
  card: Pick<Card, "needsReview" | "approvedAt"> | undefined,
  job: Pick<Job, "dueAt" | "reason"> | null,
): CardProgress {
  if (job?.dueAt) return job.reason ? "delayed" : "drafting";
  if (!card) return "none";
  if (card.approvedAt) return "approved";
  return card.needsReview ? "needs_review" : "drafted";
}
