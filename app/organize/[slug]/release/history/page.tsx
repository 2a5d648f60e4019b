import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { Table } from "@/components/ui/table";
import { formatInstant } from "@/lib/platform/format";
import { runtime } from "@/lib/platform/runtime";
import { listReleases } from "@/lib/releases/list-releases";
import { ReleaseHeader } from "../release-header";

export const metadata = { title: "Releases" };

export default async function HistoryPage({
  params,
}: PageProps<"/organize/[slug]/release/history">): Promise<ReactNode> {
  const { event } = await requireOrganizer((await params).slug);
  const releases = await listReleases(event);
  const embed = `<iframe src="${runtime().settings.url}/${event.slug}/embed" title="Agenda" width="100%" height="800"></iframe>`;
  return (
    <>
      <ReleaseHeader event={event} tab="/history">
        A release never changes. If one was a mistake, go back to another.
      </ReleaseHeader>
      {releases.length === 0 ? (
        <EmptyState title="Nothing has been released yet." />
      ) : (
        <Table label="Releases">
          <thead>
            <tr>
              <th>Name</th>
              <th>Released</th>
              <th>
                <span className="sr-only">Action</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {releases.map(({ number, name, createdAt, standing }) => (
              <tr key={number}>
                <td>
                  <bdi className="font-medium">{name}</bdi> {standing === "live" && <Badge tone="good">Public</Badge>}
                  {standing === "rolled_back" && <Badge>Rolled back</Badge>}
                </td>
                <td>{formatInstant(createdAt, event.timeZone)}</td>
                <td className="text-right">
                  {standing === "live" ? (
                    <a href={`/${event.slug}/changes`} className="link">
                      Public list of changes
                    </a>
                  ) : (
                    <Link href={`/organize/${event.slug}/release/history/${number}`} className="link">
                      Compare and go back
                    </Link>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Panel title="On your own website">
        <p className="text-sm text-muted">
          Paste this into a page. It always shows the public release. To show a part, add a filter to the address, such
          as <code>?track=Security</code>.
        </p>
        <code className="block rounded-lg bg-sunken p-3 text-sm break-all select-all">{embed}</code>
      </Panel>
    </>
  );
}
