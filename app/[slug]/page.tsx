import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { Main } from "@/components/shell/frame";
import { Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { isCallOpen } from "@/lib/events/event-details";
import { readChoices } from "@/lib/events/read-event";
import { formatDates, formatInstant } from "@/lib/platform/format";

export default async function EventPage({ params }: PageProps<"/[slug]">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  const { tracks, formats } = await readChoices(event.id);
  const agenda = event.liveReleaseId && (
    <Link href={`/${event.slug}/agenda`} className="button button-primary">
      See the agenda
    </Link>
  );
  return (
    <Main>
      <PageHeader title={event.name} actions={agenda}>
        {formatDates(event)}
      </PageHeader>
      <p dir="auto" className="leading-relaxed whitespace-pre-line empty:hidden">
        {event.description}
      </p>
      <Panel title="Call for proposals">
        {event.deadline && isCallOpen(event) ? (
          <>
            <Facts
              items={{
                Deadline: `${formatInstant(event.deadline, event.timeZone)} (${event.timeZone})`,
                Tracks: tracks.map(({ name }) => name).join(", "),
                Formats: formats.map(({ name, minutes }) => `${name} (${minutes} min)`).join(", "),
              }}
            />
            <Link href={`/${event.slug}/submit`} className="button button-primary">
              Propose a talk
            </Link>
          </>
        ) : (
          <p className="text-muted">The call is closed.</p>
        )}
      </Panel>
    </Main>
  );
}
