import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireProgramme, requireSession, shareMetadata } from "@/app/_lib/public-page";
import { SessionView } from "@/components/agenda/session-view";
import { Main } from "@/components/shell/frame";
import { excerpt } from "@/lib/agenda/excerpt";

type Props = PageProps<"/[slug]/session/[number]">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { slug, number } = await params;
  const programme = await requireProgramme(slug);
  const { title, speakers, abstract } = requireSession(programme, number);
  const description = [speakers.map(({ name }) => name).join(", "), excerpt(abstract)].filter(Boolean).join(": ");
  return shareMetadata(programme.event, { path: `session/${number}`, title, description });
}

export default async function SessionPage({ params }: Props): Promise<ReactNode> {
  const { slug, number } = await params;
  const programme = await requireProgramme(slug);
  return (
    <Main>
      <SessionView programme={programme} session={requireSession(programme, number)} place="public" />
    </Main>
  );
}
