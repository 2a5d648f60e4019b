import type { ReactNode } from "react";
import { requireEvent } from "@/app/_lib/session";
import { SessionList } from "@/components/agenda/session-list";
import { Main } from "@/components/shell/frame";
import { EmptyState } from "@/components/ui/empty-state";
import { publicProgramme } from "@/lib/releases/programme";

export const metadata = { title: "Agenda" };

export default async function AgendaPage({ params }: PageProps<"/[slug]/agenda">): Promise<ReactNode> {
  const programme = await publicProgramme(await requireEvent((await params).slug));
  return (
    <Main>
      <h1>Agenda</h1>
      {programme ? <SessionList programme={programme} /> : <EmptyState title="The agenda is not out yet." />}
    </Main>
  );
}
