import type { ReactNode } from "react";
import { MoveList } from "@/components/agenda/move-list";
import { MarkedText } from "@/components/proposals/marked-text";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { Link, type Query } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { formatNumber } from "@/lib/platform/format";
import { changedFields, type FieldChange } from "@/lib/releases/changed-fields";
import type { ReviewedChange, ReviewedChanges } from "@/lib/releases/review-changes";

interface ChangesPanelProps {
  slug: string;
  changes: ReviewedChanges;
  /** The address of its own page, for paging. */
  path: string;
  query?: Query;
}

export function ChangesPanel({ slug, changes, path, query }: ChangesPanelProps): ReactNode {
  const { rows, counts, notes, timeZones, page, pages } = changes;
  const totals = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? `${formatNumber(count)} ${kind}` : []));
  return (
    <Panel title="What changes for the public" aside={<span className="text-sm text-muted">{totals.join(" · ")}</span>}>
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      {rows.length + notes.length === 0 && <p className="text-muted">Nothing.</p>}
      <ul className="divide-y divide-line empty:hidden">
        {rows.map((change) => (
          <Change key={change.id} slug={slug} change={change} timeZones={timeZones} />
        ))}
      </ul>
      <Pagination path={path} query={query} page={page} pages={pages} />
    </Panel>
  );
}

function Change({
  slug,
  change,
  timeZones,
}: {
  slug: string;
  change: ReviewedChange;
  timeZones: ReviewedChanges["timeZones"];
}): ReactNode {
  const { id, before, after, moves, edited } = change;
  const fields = after ? changedFields(before, after) : [];
  return (
    <li className="space-y-1.5 py-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {!before && <Badge tone="good">Added</Badge>}
        {!after && <Badge tone="bad">Removed</Badge>}
        {edited && <Badge tone="accent">Edited</Badge>}
        {before && after && moves.length > 0 && <Badge tone="warn">Moved</Badge>}
        <Link href={`/organize/${slug}/proposals/${id}`} dir="auto" className="min-w-0 font-medium hover:underline">
          <MarkedText text={(after ?? before)?.title ?? "Erased"} />
        </Link>
      </div>
      <MoveList moves={moves} timeZones={timeZones} />
      {edited && fields.length === 0 && (
        <p className="text-sm text-muted">The edit is to nothing that the public sees.</p>
      )}
      {fields.length > 0 && (
        <Disclosure label={before ? fields.map(({ name }) => name).join(", ") : "Read its text"} open={edited}>
          <dl className="space-y-3 text-sm">
            {fields.map((field) => (
              <div key={field.name}>
                <dt className="text-xs font-medium text-muted">{field.name}</dt>
                <dd className="grid gap-2 whitespace-pre-line md:auto-cols-fr md:grid-flow-col">
                  {before ? (
                    <Difference field={field} />
                  ) : (
                    <p dir="auto">
                      <MarkedText text={field.after} />
                    </p>
                  )}
                </dd>
              </div>
            ))}
          </dl>
        </Disclosure>
      )}
    </li>
  );
}

function Difference({ field: { before, after, same } }: { field: FieldChange }): ReactNode {
  return Object.entries({ Before: before, After: after }).map(([side, text]) => (
    <div key={side} className="min-w-0 rounded-lg border border-line px-3 py-2">
      <p className="text-xs text-muted">{side}</p>
      <p dir="auto">
        {text ? (
          <MarkedText text={text} marks={before && after ? [{ start: same.start, end: text.length - same.end }] : []} />
        ) : (
          <i>None</i>
        )}
      </p>
    </div>
  ));
}
