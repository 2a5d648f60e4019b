import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { Badge } from "@/components/ui/badge";
import type { Criterion } from "@/lib/reviews/criteria";
import type { ReviewView } from "@/lib/reviews/read-reviews";
import { verdictOf } from "./words";

export function ReviewList({ reviews, criteria }: { reviews: ReviewView[]; criteria: Criterion[] }): ReactNode {
  return (
    <ul className="divide-y divide-line text-sm">
      {reviews.map((review, index) => (
        <li key={index} className="space-y-1 py-3 first:pt-0 last:pb-0">
          <p className="flex flex-wrap items-center gap-2">
            <bdi className="font-medium">{review.reviewer}</bdi>
            <Badge tone={review.score === null ? "plain" : "accent"}>{verdictOf(review)}</Badge>
            {review.outdated && <span className="text-xs text-muted">Before the last edit</span>}
          </p>
          {criteria.length > 1 && review.score !== null && (
            <p className="text-muted">
              {criteria.map(({ id, name }) => `${name} ${review.marks[id] ?? "–"}`).join(" · ")}
            </p>
          )}
          {review.comment && (
            <p dir="auto" className="whitespace-pre-wrap">
              <MarkedText text={review.comment} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
