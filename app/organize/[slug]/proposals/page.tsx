import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { CardBadge, StateBadge } from "@/components/proposals/badges";
import { BulkDecision } from "@/components/proposals/bulk-decision";
import { ProposalFilters } from "@/components/proposals/proposal-filters";
import { SelectProposal } from "@/components/proposals/select-proposal";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Link, withQuery } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { Table } from "@/components/ui/table";
import { policyOf, readChoices } from "@/lib/events/read-event";
import { listProposals, proposalFilterSchema, type ProposalRow } from "@/lib/proposals/list-proposals";
import { decideSelection } from "./actions";

export const metadata = { title: "Proposals" };

export default async function ProposalsPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/proposals">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const filter = proposalFilterSchema.parse(await searchParams);
  const { rows, total, page, pages } = await listProposals(scope, filter);
  const { tracks } = await readChoices(scope.event.id);
  const path = `/organize/${slug}/proposals`;
  return (
    <>
      <PageHeader
        title="Proposals"
        actions={
          <Link href={`${path}/new`} className="button">
            Add a proposal
          </Link>
        }
      />
      <ProposalFilters filter={filter} tracks={tracks} topics={policyOf(scope.event)?.topics ?? []} />
      {total === 0 ? (
        <EmptyState title={scope.event.proposalCount === 0 ? "No proposals yet." : "No proposal matches."}>
          {scope.event.proposalCount === 0 ? (
            "They show here as soon as speakers submit them."
          ) : (
            <Link href={path} className="link">
              Show them all
            </Link>
          )}
        </EmptyState>
      ) : (
        <Form action={decideSelection.bind(null, slug)} values={{ filter: withQuery("", filter) }}>
          <BulkDecision key={rows.map(({ number, state }) => number + state).join()} total={total}>
            <Table label="Proposals">
              <thead>
                <tr>
                  <th className="w-10">
                    <span className="sr-only">Select</span>
                  </th>
                  <th>Proposal</th>
                  <th className="max-md:hidden">Track</th>
                  <th>State</th>
                  <th className="max-sm:hidden">Card</th>
                </tr>
              </thead>
              <tbody>{rows.map((row) => proposalRow(path, row))}</tbody>
            </Table>
          </BulkDecision>
        </Form>
      )}
      <Pagination path={path} query={filter} page={page} pages={pages} />
    </>
  );
}

function proposalRow(path: string, row: ProposalRow): ReactNode {
  return (
    <tr key={row.id}>
      <td>
        <SelectProposal id={row.id} number={row.number} />
      </td>
      <td className="wrap-anywhere">
        <a href={`${path}/${row.id}`} dir="auto" className="font-medium hover:underline">
          {row.title}
        </a>{" "}
        {row.held && <Badge tone="warn">Held</Badge>} {row.conflicts > 0 && <Badge tone="warn">Conflict</Badge>}
        <p className="text-muted">{`#${row.number} ${row.speakers.join(", ")}`}</p>
      </td>
      <td className="text-muted max-md:hidden">{row.track}</td>
      <td>
        <StateBadge state={row.state} />
      </td>
      <td className="whitespace-nowrap max-sm:hidden">
        <CardBadge progress={row.card} />
      </td>
    </tr>
  );
}
