import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { languageName } from "@/components/proposals/languages";
import { Main } from "@/components/shell/frame";
import { Badge } from "@/components/ui/badge";
import { Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { languagesOf } from "@/lib/call/call-rules";
import { callState } from "@/lib/events/event-details";
import { type PublicEvent, readChoices } from "@/lib/events/read-event";
import { counted, formatDates, formatInstant } from "@/lib/platform/format";

export default async function EventPage({ params }: PageProps<"/[slug]">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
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
      <Call event={event} />
    </Main>
  );
}

async function Call({ event }: { event: PublicEvent }): Promise<ReactNode> {
  const state = callState(event);
  const at = (instant: Date | null): string | null =>
    instant && `${formatInstant(instant, event.timeZone)} (${event.timeZone})`;
  if (state === "closed") {
    return (
      <Panel title="Call for proposals">
        <p className="text-muted">The call is closed.{event.deadline && ` Its deadline was ${at(event.deadline)}.`}</p>
      </Panel>
    );
  }
  const { tracks, formats } = await readChoices(event.id);
  const open = state === "open";
  return (
    <Panel
      title="Call for proposals"
      aside={<Badge tone={open ? "good" : "plain"}>{open ? "Open" : "Not open yet"}</Badge>}
    >
      <Facts
        items={{
          Opens: !open && at(event.opensAt),
          Deadline: at(event.deadline),
          Limit: event.proposalCap && `${counted(event.proposalCap, "proposal")} a speaker`,
        }}
      />
      <Facts
        items={{
          Tracks: listOf(tracks.map(({ name }) => name)),
          Formats: listOf(formats.map(({ name, minutes }) => `${name} (${minutes} min)`)),
          Languages: listOf(languagesOf(event).map(languageName)),
        }}
      />
      {open && (
        <Link href={`/${event.slug}/submit`} className="button button-primary">
          Propose a talk
        </Link>
      )}
    </Panel>
  );
}

function listOf(items: string[]): ReactNode {
  return (
    items.length > 0 && (
      <ul>
        {items.map((item) => (
          <li key={item}>
            <bdi>{item}</bdi>
          </li>
        ))}
      </ul>
    )
  );
}
