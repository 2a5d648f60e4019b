import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { Brand, TopBar } from "@/components/shell/frame";
import { NavLink } from "@/components/shell/nav-link";
import { isCallOpen } from "@/lib/events/event-details";

export async function generateMetadata({ params }: LayoutProps<"/[slug]">): Promise<Metadata> {
  const { name } = await requireEvent((await params).slug);
  return { title: { absolute: name, template: `%s · ${name.replaceAll("%s", "% s")}` } };
}

export default async function EventLayout({ params, children }: LayoutProps<"/[slug]">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  return (
    <>
      <TopBar>
        <Brand href={`/${event.slug}`}>{event.name}</Brand>
        <nav aria-label="Event" className="-mx-3 flex">
          {event.liveReleaseId && <NavLink href={`/${event.slug}/agenda`}>Agenda</NavLink>}
          {isCallOpen(event) && <NavLink href={`/${event.slug}/submit`}>Propose a talk</NavLink>}
          <NavLink href="/account">Your account</NavLink>
        </nav>
      </TopBar>
      {children}
    </>
  );
}
