import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireProgramme, shareMetadata } from "@/app/_lib/public-page";
import { Monogram } from "@/components/agenda/monogram";
import { Prose } from "@/components/agenda/prose";
import { RelatedSessions } from "@/components/agenda/related-sessions";
import { Main } from "@/components/shell/frame";
import { agendaOf } from "@/lib/agenda/build-agenda";
import { excerpt } from "@/lib/agenda/excerpt";
import { sectionsOf } from "@/lib/agenda/sections";
import { speakersOf } from "@/lib/agenda/speakers";

type Props = PageProps<"/[slug]/speaker/[id]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { slug, id } = await params;
  const programme = await requireProgramme(slug);
  const { name, biography } = speakersOf(programme).get(id) ?? notFound();
  const description = excerpt(biography) || `Speaker at ${programme.event.name}`;
  return shareMetadata(programme.event, { path: `speaker/${id}`, title: name, description });
}

export default async function SpeakerPage({ params }: Props): Promise<ReactNode> {
  const { slug, id } = await params;
  const programme = await requireProgramme(slug);
  const { name, biography, sessionNumbers } = speakersOf(programme).get(id) ?? notFound();
  const agenda = agendaOf(programme);
  const numbers = new Set<number | null>(sessionNumbers);
  const sections = sectionsOf(
    agenda,
    agenda.entries.filter(({ number }) => numbers.has(number)),
    "all",
    0,
  );
  return (
    <Main>
      <div className="flex items-center gap-3">
        <Monogram name={name} />
        <h1 dir="auto" className="min-w-0">
          {name}
        </h1>
      </div>
      <Prose text={biography} />
      <RelatedSessions slug={slug} place="public" timeZone={agenda.timeZone} sections={sections} withZone />
    </Main>
  );
}
