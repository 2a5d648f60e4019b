import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { AvailabilityForm } from "@/components/schedule/availability-form";
import { HoursList } from "@/components/schedule/hours-fields";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Link, withQuery } from "@/components/ui/link";
import { Pagination } from "@/components/ui/pagination";
import { Table } from "@/components/ui/table";
import { pageSchema, readPage } from "@/lib/platform/paging";
import { foldForSearch } from "@/lib/proposals/content";
import { listAvailability } from "@/lib/schedule/availability";
import { ScheduleHeading } from "../heading";
import { saveSpeakerAvailability } from "./actions";

export const metadata = { title: "Availability" };

export default async function AvailabilityPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/schedule/availability">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { event } = scope;
  const query = await searchParams;
  const q = String(query.q ?? "");
  const people = await listAvailability(scope);
  const chosen = people.find(({ id }) => id === query.speaker);
  const found = people
    .filter(({ name }) => foldForSearch(name).includes(foldForSearch(q.trim())))
    .sort((a, b) => Number(!a.availability) - Number(!b.availability));
  const { rows, page, pages } = await readPage(found.length, pageSchema.parse(query.page), async ({ skip, take }) =>
    found.slice(skip, skip + take),
  );
  const path = `/organize/${event.slug}/schedule/availability`;
  return (
    <>
      <ScheduleHeading slug={event.slug} page="/availability" />
      {chosen && (
        <AvailabilityForm
          key={chosen.id}
          person={chosen}
          event={event}
          action={saveSpeakerAvailability.bind(null, event.slug)}
        />
      )}
      <form role="search" className="flex max-w-md items-end gap-2">
        <Field name="q" label="Speaker" type="search" defaultValue={q} className="flex-1" />
        <button className="button">Search</button>
      </form>
      {rows.length === 0 ? (
        <EmptyState title={q ? "No speaker has that name" : "There are no speakers yet"} />
      ) : (
        <Table label="Speakers">
          <thead>
            <tr>
              <th>Speaker</th>
              <th>Can speak</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, name, availability }) => (
              <tr key={id}>
                <td>
                  <Link dir="auto" className="link font-medium" href={withQuery(path, { speaker: id, q, page })}>
                    {name}
                  </Link>
                </td>
                <td>
                  {availability?.length ? (
                    <HoursList spans={availability} event={event} />
                  ) : (
                    <span className="text-muted">
                      {availability ? "Never: their proposals give different times" : "At any time"}
                    </span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pagination path={path} query={{ q }} page={page} pages={pages} />
    </>
  );
}
