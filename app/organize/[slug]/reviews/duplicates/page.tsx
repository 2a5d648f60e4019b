import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { AlikeList } from "@/components/reviews/alike-list";
import { EmptyState } from "@/components/ui/empty-state";
import { Pagination } from "@/components/ui/pagination";
import { pageSchema } from "@/lib/platform/paging";
import { listNearDuplicates } from "@/lib/reviews/near-duplicates";
import { ReviewsHeading } from "../heading";

export const metadata = { title: "Near-duplicates" };

export default async function DuplicatesPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/reviews/duplicates">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const { rows, page, pages } = await listNearDuplicates(scope, pageSchema.parse((await searchParams).page));
  return (
    <>
      <ReviewsHeading slug={slug} current="Duplicates">
        The proposals in each group share much of their wording. They may be one talk sent twice, the parts of a series,
        or a copy. Reviewers are not told.
      </ReviewsHeading>
      {rows.length === 0 && <EmptyState title="No two proposals are much alike." />}
      {rows.map((likeness, index) => (
        <div key={index} className="panel">
          <AlikeList slug={slug} likeness={likeness} withFirst />
        </div>
      ))}
      <Pagination path={`/organize/${slug}/reviews/duplicates`} page={page} pages={pages} />
    </>
  );
}
