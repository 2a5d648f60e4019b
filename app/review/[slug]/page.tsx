import type { ReactNode } from "react";
import { requireRole } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { Meter } from "@/components/reviews/meter";
import { verdictOf } from "@/components/reviews/words";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { withQuery } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { optionsOf } from "@/components/ui/options";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { ShortcutLink } from "@/components/ui/shortcut-link";
import { Table } from "@/components/ui/table";
import { Tabs } from "@/components/ui/tabs";
import { readChoices } from "@/lib/events/read-event";
import { counted, formatNumber } from "@/lib/platform/format";
import { openDesk } from "@/lib/reviews/projection";
import { listQueue, type OwnProgress, queueFilterSchema } from "@/lib/reviews/queue";

export const metadata = { title: "Review" };

const VIEWS = { todo: "To do", done: "Done", all: "All" } as const;

export default async function QueuePage({ params, searchParams }: PageProps<"/review/[slug]">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireRole(slug, "organizer", "reviewer");
  const filter = queueFilterSchema.parse(await searchParams);
  const desk = await openDesk(scope);
  const { rows, total, page, pages, show, progress } = await listQueue(desk, filter);
  const { tracks } = await readChoices(scope.event.id);
  const trackNames = new Map<string | null, string>(tracks.map(({ id, name }) => [id, name]));
  const { round } = desk;
  const path = `/review/${slug}`;
  const narrowing = { q: filter.q, track: filter.track };
  const narrowed = withQuery("", narrowing);
  const all = progress.todo + progress.done;
  const first = round.open && show === "todo" && rows[0];
  return (
    <>
      <PageHeader
        title="Review"
        actions={
          first && (
            <ShortcutLink href={`${path}/${first.number}${narrowed}`} shortcut="r">
              {progress.done > 0 ? "Go on reviewing" : "Start reviewing"}
            </ShortcutLink>
          )
        }
      >
        <bdi>{round.name}</bdi>
        {round.blind && ", blind"}. You have done {formatNumber(progress.done)} of {formatNumber(all)}.
      </PageHeader>
      <Meter label="Your progress" done={progress.done} total={all} />
      {!round.open && (
        <Notice tone="warn">This round is closed. You can read your reviews, but not change them.</Notice>
      )}
      <form key={narrowed} role="search" className="flex flex-wrap items-end gap-2">
        {filter.show && <input type="hidden" name="show" value={filter.show} />}
        <Field
          name="q"
          label="Search"
          type="search"
          placeholder={round.blind ? "Title or abstract" : "Title, abstract or speaker"}
          defaultValue={filter.q}
          className="flex-2 basis-64"
        />
        {tracks.length > 0 && (
          <Field
            name="track"
            label="Track"
            options={optionsOf(tracks, "Any")}
            defaultValue={filter.track}
            className="flex-1 basis-40"
          />
        )}
        <button className="button">Apply</button>
      </form>
      <Tabs
        label="Proposals to show"
        tabs={Object.entries(VIEWS).map(([view, label]) => ({
          label,
          href: withQuery(path, { ...narrowing, show: view }),
          current: view === show,
          count: view === show ? total : undefined,
        }))}
      />
      {total === 0 ? (
        <NothingHere show={show} narrowed={narrowed !== ""} progress={progress} />
      ) : (
        <Table label="Proposals">
          <thead>
            <tr>
              <th>Proposal</th>
              <th className="max-md:hidden">Track</th>
              <th className="text-end">Reviews</th>
              {show !== "todo" && <th className="text-end">Yours</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, title, trackId, reviewCount, mine }) => (
              <tr key={number}>
                <td className="wrap-anywhere">
                  <span className="text-muted tabular-nums">{`#${number} `}</span>
                  <a href={`${path}/${number}${narrowed}`} dir="auto" className="font-medium hover:underline">
                    <MarkedText text={title || "No title"} />
                  </a>
                </td>
                <td className="text-muted max-md:hidden">{trackNames.get(trackId)}</td>
                <td className="text-end tabular-nums">{reviewCount}</td>
                {show !== "todo" && <td className="text-end tabular-nums">{mine && verdictOf(mine)}</td>}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pagination path={path} query={filter} page={page} pages={pages} />
    </>
  );
}

function NothingHere({
  show,
  narrowed,
  progress,
}: {
  show: keyof typeof VIEWS;
  narrowed: boolean;
  progress: OwnProgress;
}): ReactNode {
  if (narrowed) return <EmptyState title="No proposal matches.">Try another tab, word or track.</EmptyState>;
  if (show === "done") return <EmptyState title="You have not reviewed anything yet." />;
  if (show === "todo" && progress.done > 0)
    return (
      <EmptyState title="You are done.">Thank you for going through {counted(progress.done, "proposal")}.</EmptyState>
    );
  return <EmptyState title="Nothing to review yet.">Proposals show here once they are ready for you.</EmptyState>;
}
