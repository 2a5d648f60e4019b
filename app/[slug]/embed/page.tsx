import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { AgendaView } from "@/components/agenda/agenda-view";
import { publicProgramme } from "@/lib/releases/programme";

export const metadata: Metadata = { title: "Agenda", robots: { index: false } };

/** The one page that other sites may frame. It changes nothing, and its links open a new tab. */
export default async function EmbedPage({ params, searchParams }: PageProps<"/[slug]/embed">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  return (
    <main className="space-y-3 p-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h1 dir="auto" className="text-lg">
          {event.name}
        </h1>
        <a href={`/${event.slug}/agenda`} target="_blank" className="link text-sm">
          Open the full agenda
        </a>
      </div>
      <AgendaView slug={event.slug} programme={await publicProgramme(event)} place="embed" query={await searchParams} />
    </main>
  );
}
