import type { Review } from "@/lib/platform/database/types";

export function formatScore(score: number): string {
  return score.toFixed(2);
}

export function verdictOf({ outcome, score }: Pick<Review, "outcome" | "score">): string {
  if (score !== null) return formatScore(score);
  return outcome === "conflict" ? "Conflict of interest" : "Abstained";
}

// A smaller lean is lost in the noise of whole-number marks.
const NOTICEABLE = 0.25;

export function describeLean(lean: number): string {
  if (Math.abs(lean) < NOTICEABLE) return "Even";
  return lean > 0 ? `Kind, +${lean.toFixed(1)}` : `Harsh, −${(-lean).toFixed(1)}`;
}
