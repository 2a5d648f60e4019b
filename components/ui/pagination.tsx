import type { ReactNode } from "react";
import { Link, type Query, withQuery } from "./link";

export function Pagination({
  path,
  query = {},
  page,
  pages,
}: {
  path: string;
  query?: Query;
  page: number;
  pages: number;
}): ReactNode {
  if (pages <= 1) return null;
  const step = (to: number, label: string): ReactNode =>
    to >= 1 && to <= pages ? (
      <Link className="button" href={withQuery(path, { ...query, page: to })}>
        {label}
      </Link>
    ) : (
      <span className="button invisible">{label}</span>
    );
  return (
    <nav aria-label="Pages" className="flex items-center justify-between gap-4 text-sm text-muted">
      {step(page - 1, "Previous")}
      <span>
        Page {page} of {pages}
      </span>
      {step(page + 1, "Next")}
    </nav>
  );
}
