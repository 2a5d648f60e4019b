import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { TalkBadges } from "@/components/speakers/talk-badges";
import { EmptyState } from "@/components/ui/empty-state";
import { Link, withQuery } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { Table } from "@/components/ui/table";
import { Tabs } from "@/components/ui/tabs";
import { counted } from "@/lib/platform/format";
import { readPage } from "@/lib/platform/paging";
import {
  erasedTalks,
  listPeople,
  matching,
  SPEAKER_VIEWS,
  speakerFilterSchema,
  type SpeakerView,
} from "@/lib/speakers/list-speakers";
import { type DetailedPerson, withDetails } from "@/lib/speakers/speaker-details";

export const metadata = { title: "Speakers" };

export default async function SpeakersPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/speakers">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const query = await searchParams;
  const { view, q, page: wanted } = speakerFilterSchema.parse(query);
  const found = matching(await listPeople(scope), { view: "all", q });
  const shown = matching(found, { view });
  const { rows, page, pages } = await readPage(shown.length, wanted, ({ skip, take }) =>
    withDetails(shown.slice(skip, skip + take)),
  );
  const erased = await erasedTalks(scope);
  const home = `/organize/${scope.event.slug}`;
  const path = `${home}/speakers`;
  return (
    <>
      {query.done === "erased" && <Notice tone="good">The speaker&apos;s data is erased.</Notice>}
      <PageHeader
        title="Speakers"
        actions={
          <a href={withQuery(`${path}/sheet`, { view, q })} download className="button">
            Download the sheet
          </a>
        }
      >
        The sheet has a row for each speaker listed here, with all their answers.
      </PageHeader>
      {erased.length > 0 && (
        <Notice tone="plain">
          Erasures have deleted {counted(erased.length, "accepted talk")} (proposal {erased.join(", ")}). Check the
          schedule for gaps.
        </Notice>
      )}
      <Tabs
        label="Which speakers"
        tabs={(Object.keys(SPEAKER_VIEWS) as SpeakerView[]).map((tab) => ({
          href: withQuery(path, { view: tab, q }),
          label: SPEAKER_VIEWS[tab].label,
          count: matching(found, { view: tab }).length,
          current: tab === view,
        }))}
      />
      <form role="search" className="flex max-w-md gap-2">
        <input type="hidden" name="view" value={view} />
        <input
          name="q"
          type="search"
          defaultValue={q}
          aria-label="Name or address"
          placeholder="Name or address"
          className="control"
        />
        <button className="button">Search</button>
      </form>
      {rows.length === 0 ? (
        <EmptyState title={q || view !== "all" ? "No speaker matches." : "Speakers show here once proposals arrive."} />
      ) : (
        <Table label="Speakers">
          <thead>
            <tr>
              <th>Speaker</th>
              <th>Proposals</th>
              <th className="max-lg:hidden">Answers</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((person) => (
              <Row key={person.id} person={person} home={home} />
            ))}
          </tbody>
        </Table>
      )}
      <Pagination path={path} query={{ view, q }} page={page} pages={pages} />
    </>
  );
}

function Row({ person, home }: { person: DetailedPerson; home: string }): ReactNode {
  return (
    <tr className="wrap-anywhere">
      <td className="w-2/5 lg:w-1/4">
        <Link href={`${home}/speakers/${person.id}`} className="link inline-block min-h-6 font-medium">
          <bdi>
            <MarkedText text={person.name} />
          </bdi>
        </Link>
        <p className="text-xs text-muted">
          {person.email ?? (person.creditOnly ? "Not presenting" : "No address")}
          {person.email && !person.verified && " (not verified)"}
        </p>
      </td>
      <td className="space-y-2">
        {person.talks.map((talk) => (
          <p key={talk.id}>
            <Link href={`${home}/proposals/${talk.id}`} className="me-2 hover:underline">
              <bdi>
                <MarkedText text={talk.title} />
              </bdi>
            </Link>
            {!person.creditOnly && <TalkBadges talk={talk} />}
          </p>
        ))}
        {person.talks.length === 0 && <p className="text-muted">No longer on any</p>}
      </td>
      <td className="w-1/4 max-lg:hidden">
        {person.answers.map(({ id, label, value }) => (
          <p key={id} className="line-clamp-2">
            <bdi className="text-muted">{label}</bdi> <bdi>{value}</bdi>
          </p>
        ))}
      </td>
    </tr>
  );
}
