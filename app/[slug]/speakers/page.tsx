import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireProgramme, shareMetadata } from "@/app/_lib/public-page";
import { Main } from "@/components/shell/frame";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { speakersByInitial, speakersOf } from "@/lib/agenda/speakers";
import { counted } from "@/lib/platform/format";

export async function generateMetadata({ params }: PageProps<"/[slug]/speakers">): Promise<Metadata> {
  const { event } = await requireProgramme((await params).slug);
  return shareMetadata(event, { path: "speakers", title: "Speakers", description: `Who speaks at ${event.name}.` });
}

export default async function SpeakersPage({ params }: PageProps<"/[slug]/speakers">): Promise<ReactNode> {
  const { slug } = await params;
  const programme = await requireProgramme(slug);
  const { size } = speakersOf(programme);
  return (
    <Main width="wide">
      <PageHeader title="Speakers">{size > 0 && counted(size, "speaker")}</PageHeader>
      {size === 0 && <EmptyState title="No speakers have been announced yet." />}
      {speakersByInitial(programme).map(([initial, speakers]) => (
        <section key={initial} className="flex gap-4 border-t border-line pt-4">
          <h2 className="w-8 shrink-0 text-accent">{initial}</h2>
          <ul className="grid min-w-0 flex-1 gap-x-6 sm:grid-cols-2 lg:grid-cols-4 [&_a]:block [&_a]:py-1 [&_a:hover]:underline">
            {speakers.map(({ id, name }) => (
              <li key={id}>
                <a href={`/${slug}/speaker/${id}`}>{name}</a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Main>
  );
}
