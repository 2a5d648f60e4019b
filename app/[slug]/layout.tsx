import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { UnlessEmbedded } from "@/components/agenda/unless-embedded";
import { Brand, TopBar } from "@/components/shell/frame";
import { NavLink } from "@/components/shell/nav-link";
import { isCallOpen } from "@/lib/events/event-details";

export async function generateMetadata({ params }: LayoutProps<"/[slug]">): Promise<Metadata> {
  const { name } = await requireEvent((await params).slug);
  return { title: { absolute: name, template: `%s · ${name.replaceAll("%s", "% s")}` } };
}

// Some pages below are stored and served to everyone, so nothing here may depend on who is asking.
export default async function EventLayout({ params, children }: LayoutProps<"/[slug]">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  return (
    <>
      <UnlessEmbedded>
        <TopBar>
          <Brand href={`/${event.slug}`}>{event.name}</Brand>
          <nav aria-label="Event" className="-mx-3 flex flex-wrap">
            {event.liveReleaseId && <NavLink href={`/${event.slug}/agenda`}>Agenda</NavLink>}
            {event.liveReleaseId && <NavLink href={`/${event.slug}/speakers`}>Speakers</NavLink>}
            {isCallOpen(event) && <NavLink href={`/${event.slug}/submit`}>Propose a talk</NavLink>}
            <NavLink href="/account">Account</NavLink>
          </nav>
        </TopBar>
      </UnlessEmbedded>
      {children}
    </>
  );
}
