import type { Metadata } from "next";
import type { ReactNode } from "react";
import { shareMetadata } from "@/app/_lib/public-page";
import { requireEvent } from "@/app/_lib/session";
import { AgendaView } from "@/components/agenda/agenda-view";
import { formatDates } from "@/lib/platform/format";
import { publicProgramme } from "@/lib/releases/programme";

const FEEDS = { "schedule.ics": "Calendar", "schedule.xml": "XML", "schedule.json": "JSON" };

export async function generateMetadata({ params }: PageProps<"/[slug]/agenda">): Promise<Metadata> {
  const event = await requireEvent((await params).slug);
  const description = `Sessions and speakers at ${event.name}, ${formatDates(event)}.`;
  return shareMetadata(event, { path: "agenda", title: "Agenda", description });
}

export default async function AgendaPage({ params, searchParams }: PageProps<"/[slug]/agenda">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  const programme = await publicProgramme(event);
  const { slug } = event;
  return (
    <main className="agenda-page mx-auto max-w-6xl space-y-4 px-4 py-5 sm:py-8 print:p-0">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6">
        <h1>
          Agenda<span className="hidden print:inline"> of {event.name}</span>
        </h1>
        <p className="text-sm text-muted">
          {formatDates(event)}
          {programme?.release && (
            <>
              {" · "}
              <a href={`/${slug}/changes`} className="link">
                <bdi>{programme.release.name}</bdi>
                <span className="sr-only">: what changed</span>
              </a>
            </>
          )}
        </p>
      </div>
      <AgendaView slug={slug} programme={programme} place="public" query={await searchParams} />
      {programme && (
        <p className="flex flex-wrap items-center gap-x-4 pt-4 text-sm text-muted print:hidden">
          The whole agenda, for calendars and schedule apps:
          {Object.entries(FEEDS).map(([file, label]) => (
            <a key={file} href={`/${slug}/${file}`} className="link py-1">
              {label}
            </a>
          ))}
        </p>
      )}
    </main>
  );
}
