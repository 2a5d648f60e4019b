import type { ReactNode } from "react";
import { StateBadge } from "@/components/proposals/badges";
import { formatNumber } from "@/lib/platform/format";
import type { Likeness } from "@/lib/reviews/near-duplicates";

/** With `withFirst`, the list starts with the proposal that the others are compared with. */
export function AlikeList({
  slug,
  likeness,
  withFirst,
}: {
  slug: string;
  likeness: Likeness;
  withFirst?: boolean;
}): ReactNode {
  const { shown, total } = likeness;
  return (
    <ul className="space-y-3 text-sm">
      {shown.map(({ id, number, title, speakers, state, overlap }, index) => (
        <li key={id} className="flex items-start justify-between gap-4">
          <div className="min-w-0 wrap-anywhere">
            <a href={`/organize/${slug}/proposals/${id}`} dir="auto" className="font-medium hover:underline">
              {title}
            </a>{" "}
            <StateBadge state={state} />
            <p className="text-muted">{`#${number} ${speakers.join(", ")}`}</p>
          </div>
          <span className="whitespace-nowrap text-muted tabular-nums">
            {withFirst && index === 0 ? "Sent first" : `${Math.round(overlap * 100)}% alike`}
          </span>
        </li>
      ))}
      {total > shown.length && <li className="text-muted">And {formatNumber(total - shown.length)} more.</li>}
    </ul>
  );
}
