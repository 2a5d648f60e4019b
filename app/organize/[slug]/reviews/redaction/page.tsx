import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { NameExcerpts } from "@/components/reviews/name-excerpts";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Pagination } from "@/components/ui/pagination";
import { SubmitButton } from "@/components/ui/submit-button";
import { counted } from "@/lib/platform/format";
import { pageSchema } from "@/lib/platform/paging";
import { MASK } from "@/lib/reviews/names";
import { listWithheld, type Redaction } from "@/lib/reviews/redaction";
import { clearTicked } from "../actions";
import { ReviewsHeading } from "../heading";

export const metadata = { title: "Redaction" };

export default async function WithheldPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/reviews/redaction">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const { rows, total, page, pages } = await listWithheld(scope, pageSchema.parse((await searchParams).page));
  const path = `/organize/${slug}/reviews/redaction`;
  return (
    <>
      <ReviewsHeading slug={slug} current="Redaction">
        A proposal that names one of its speakers is kept from blind reviewers until you clear it. Clearing shows each
        highlighted name as {MASK}. To take out more, such as an employer, or to keep a word that is no name, edit the
        reviewers’ copy.
      </ReviewsHeading>
      <Form action={clearTicked.bind(null, slug)}>
        {total === 0 ? (
          <EmptyState title="Nothing is withheld.">You can redact any proposal from its own page.</EmptyState>
        ) : (
          <>
            <div className="flex flex-wrap items-center justify-between gap-3">
              <h2>{counted(total, "proposal")} withheld</h2>
              <SubmitButton>Mask and clear the ticked</SubmitButton>
            </div>
            <ul className="panel divide-y divide-line text-sm">{rows.map((row) => withheldRow(path, row))}</ul>
          </>
        )}
      </Form>
      <Pagination path={path} page={page} pages={pages} />
    </>
  );
}

function withheldRow(path: string, row: Redaction): ReactNode {
  const { original, names, redacted } = row;
  return (
    <li key={row.revisionId} className="flex gap-3 py-4 first:pt-0 last:pb-0">
      <input
        type="checkbox"
        name="revisionId"
        value={row.revisionId}
        defaultChecked={!redacted}
        disabled={redacted}
        aria-label={`Clear proposal ${row.number}`}
        className="mt-0.5 size-4 shrink-0"
      />
      <div className="min-w-0 flex-1 space-y-1.5 wrap-anywhere">
        <p dir="auto" className="font-medium">
          <MarkedText text={original.title} marks={names.title} />
        </p>
        <NameExcerpts text={original.abstract} names={names.abstract} />
        {redacted && <p className="text-warn">It has changed since it was redacted, and needs redacting again.</p>}
        <p className="text-muted">
          <bdi>{`#${row.number} ${row.speakers.join(", ")}`}</bdi>
          {" · "}
          <a href={`${path}/${row.proposalId}`} className="link">
            Edit the reviewers’ copy
          </a>
        </p>
      </div>
    </li>
  );
}
