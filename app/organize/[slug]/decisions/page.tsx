import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { BalancePanel } from "@/components/decisions/balance-panel";
import { BoardFilters } from "@/components/decisions/board-filters";
import { BoardTable } from "@/components/decisions/board-table";
import { Offers } from "@/components/decisions/offers";
import { BulkDecision } from "@/components/proposals/bulk-decision";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Link, withQuery } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { boardFilterSchema, readBoard } from "@/lib/decisions/board";
import { readChoices } from "@/lib/events/read-event";
import { counted } from "@/lib/platform/format";
import { answerOffer, decideOnBoard } from "./actions";

export const metadata = { title: "Decisions" };

export default async function DecisionsPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/decisions">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const filter = boardFilterSchema.parse(await searchParams);
  const { rows, total, page, pages, balance, offers, unannounced } = await readBoard(scope, filter);
  const choices = await readChoices(scope.event.id);
  const base = `/organize/${slug}`;
  const path = `${base}/decisions`;
  return (
    <>
      <PageHeader
        title="Decisions"
        actions={
          unannounced > 0 && (
            <Link href={`${base}/mail`} className="button button-primary">
              Announce {counted(unannounced, "decision")}
            </Link>
          )
        }
      >
        A decision is private until you send its mail from the outbox. Scores are corrected for harsh and kind
        reviewers, and your own talks show none.
      </PageHeader>
      <Form action={answerOffer.bind(null, slug)} className="space-y-4 not-has-[section,[role]]:hidden">
        <Offers offers={offers} base={base} />
      </Form>
      {balance.all.proposed > 0 && <BalancePanel balance={balance} filter={filter} path={path} />}
      <BoardFilters filter={filter} {...choices} languages={balance.language.flatMap(({ id }) => id || [])} />
      <Form action={decideOnBoard.bind(null, slug)} values={{ filter: withQuery("", filter) }}>
        {total === 0 ? (
          <EmptyState title={scope.event.proposalCount === 0 ? "No proposals yet." : "No proposal matches."} />
        ) : (
          <BulkDecision key={rows.map(({ number, state }) => number + state).join()} total={total}>
            <BoardTable rows={rows} base={base} {...choices} />
          </BulkDecision>
        )}
      </Form>
      <Pagination path={path} query={filter} page={page} pages={pages} />
    </>
  );
}
