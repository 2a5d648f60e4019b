import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { shareMetadata } from "@/app/_lib/public-page";
import { requireEvent } from "@/app/_lib/session";
import { MoveList } from "@/components/agenda/move-list";
import { Main } from "@/components/shell/frame";
import { Badge } from "@/components/ui/badge";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { zoneName } from "@/lib/agenda/clock";
import { counted, formatInstant } from "@/lib/platform/format";
import { publicChanges, type ReleaseChanges } from "@/lib/releases/public-changes";

/** Approving the cards edits every session at once, which is no news to an attendee. */
const MOST_EDITS_NAMED = 12;

const KINDS = [
  { kind: "removed", label: "Cancelled", tone: "bad" },
  { kind: "moved", label: "New time or room", tone: "warn" },
  { kind: "added", label: "New", tone: "good" },
  { kind: "edited", label: "Details updated", tone: "plain" },
] as const;

export async function generateMetadata({ params }: PageProps<"/[slug]/changes">): Promise<Metadata> {
  const event = await requireEvent((await params).slug);
  const description = `What has changed in the agenda of ${event.name}.`;
  return shareMetadata(event, { path: "changes", title: "Changes", description });
}

export default async function ChangesPage({ params }: PageProps<"/[slug]/changes">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  const releases = await publicChanges(event);
  const { timeZone } = releases[0] ?? notFound();
  return (
    <Main>
      <PageHeader title="Changes to the agenda">Newest first. In {zoneName(timeZone)}.</PageHeader>
      {releases.map((release) => (
        <Panel
          key={release.number}
          title={release.name}
          aside={<span className="text-sm text-muted">{formatInstant(release.createdAt, timeZone)}</span>}
        >
          <Changes slug={event.slug} release={release} timeZone={timeZone} />
        </Panel>
      ))}
    </Main>
  );
}

function Changes({ slug, release, timeZone }: { slug: string; release: ReleaseChanges; timeZone: string }): ReactNode {
  const kinds = KINDS.filter(({ kind }) => release[kind].length > 0);
  if (kinds.length === 0)
    return <p className="text-muted">{release.first ? "The first agenda." : "No session changed."}</p>;
  return kinds.map(({ kind, label, tone }) => (
    <section key={kind} className="space-y-2">
      <h3>
        <Badge tone={tone}>{label}</Badge>
      </h3>
      {kind === "edited" && release.edited.length > MOST_EDITS_NAMED ? (
        <p className="text-muted">{counted(release.edited.length, "session")}.</p>
      ) : (
        <ul className="space-y-3">
          {release[kind].map(({ number, title, current, moves }) => (
            <li key={number}>
              <p dir="auto" className="font-medium">
                {current ? (
                  <a href={`/${slug}/session/${number}`} className="link">
                    {title}
                  </a>
                ) : (
                  title
                )}
              </p>
              <MoveList moves={moves} timeZones={{ before: timeZone, after: timeZone }} />
            </li>
          ))}
        </ul>
      )}
    </section>
  ));
}
