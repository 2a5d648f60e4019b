import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { administratorEmail } from "@/lib/auth/set-up";
import { isCallOpen } from "@/lib/events/event-details";
import { listPublicEvents } from "@/lib/events/read-event";
import { formatDates } from "@/lib/platform/format";

export default async function Home(): Promise<ReactNode> {
  const events = await listPublicEvents();
  return (
    <Frame
      aside={
        <Link href="/account" className="link text-sm">
          Your account
        </Link>
      }
    >
      <h1>Events</h1>
      {!(await administratorEmail()) ? (
        <EmptyState title="Stagedoor is not set up yet.">
          Open the set-up link that it printed when it started. <code>stagedoor admin-link</code> prints another.
        </EmptyState>
      ) : (
        events.length === 0 && <EmptyState title="No event has an open call or an agenda yet." />
      )}
      {events.map((event) => (
        <Link
          key={event.id}
          href={`/${event.slug}`}
          className="panel flex flex-wrap items-center justify-between gap-3 hover:border-edge"
        >
          <div className="min-w-0">
            <h2 dir="auto">{event.name}</h2>
            <p className="text-sm text-muted">{formatDates(event)}</p>
          </div>
          {isCallOpen(event) && <Badge tone="accent">Call for proposals open</Badge>}
        </Link>
      ))}
    </Frame>
  );
}
