import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { StateBadge } from "@/components/proposals/badges";
import { formatScore } from "@/components/reviews/words";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { withQuery } from "@/components/ui/link";
import { optionsOf } from "@/components/ui/options";
import { Pagination } from "@/components/ui/pagination";
import { Table } from "@/components/ui/table";
import { readChoices } from "@/lib/events/read-event";
import { STATES } from "@/lib/proposals/list-proposals";
import { listRanking, rankingFilterSchema } from "@/lib/reviews/ranking";
import { listRounds } from "@/lib/reviews/rounds";
import { ReviewsHeading } from "../heading";

export const metadata = { title: "Ranking" };

const SORTS = [
  { value: "corrected", label: "Corrected score" },
  { value: "raw", label: "Raw score" },
];

export default async function RankingPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/reviews/ranking">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const filter = rankingFilterSchema.parse(await searchParams);
  const { rows, page, pages, round } = await listRanking(scope, filter);
  const { tracks } = await readChoices(scope.event.id);
  const rounds = (await listRounds(scope)).map(({ number, name }) => ({ value: String(number), label: name }));
  const path = `/organize/${slug}/reviews`;
  const downloads = ["ranking", "reviews"].map((sheet) => (
    <a key={sheet} href={withQuery(`${path}/export`, { sheet, round: round.number })} className="button">
      Download {sheet}
    </a>
  ));
  return (
    <>
      <ReviewsHeading slug={slug} current="Ranking" actions={downloads}>
        The raw score is the mean of a proposal’s reviews. The corrected one allows for reviewers who score the same
        proposals lower or higher than others do, so it can pass the ends of the scale. Proposals with no score, and any
        talk of your own, are left out.
      </ReviewsHeading>
      <form
        key={JSON.stringify(filter)}
        className="flex flex-wrap items-end gap-2 *:not-last:flex-1 *:not-last:basis-36"
      >
        {rounds.length > 1 && <Field name="round" label="Round" options={rounds} defaultValue={round.number} />}
        <Field name="track" label="Track" options={optionsOf(tracks, "Any")} defaultValue={filter.track} />
        <Field name="state" label="State" options={optionsOf(STATES, "Any")} defaultValue={filter.state} />
        <Field name="sort" label="Sort by" options={SORTS} defaultValue={filter.sort} />
        <button className="button">Apply</button>
      </form>
      {rows.length === 0 ? (
        <EmptyState title="Nothing to rank.">A proposal that matches shows here once it has a score.</EmptyState>
      ) : (
        <Table label="Ranking">
          <thead>
            <tr>
              <th className="w-10 text-end max-sm:hidden">Rank</th>
              <th>Proposal</th>
              <th className="max-md:hidden">State</th>
              <th className="text-end max-sm:hidden">Reviews</th>
              <th className="text-end">Raw</th>
              <th className="text-end">Corrected</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <td className="text-end text-muted tabular-nums max-sm:hidden">{row.rank}</td>
                <td className="wrap-anywhere">
                  <a
                    href={`/organize/${slug}/proposals/${row.id}#reviews`}
                    dir="auto"
                    className="font-medium hover:underline"
                  >
                    {row.title}
                  </a>
                  <p className="text-muted">{`#${row.number} ${row.speakers.join(", ")}`}</p>
                </td>
                <td className="max-md:hidden">
                  <StateBadge state={row.state} />
                </td>
                <td className="text-end tabular-nums max-sm:hidden">{row.reviews}</td>
                <td className="text-end tabular-nums">{formatScore(row.raw)}</td>
                <td className="text-end font-semibold tabular-nums">{formatScore(row.corrected)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pagination path={`${path}/ranking`} query={filter} page={page} pages={pages} />
    </>
  );
}
