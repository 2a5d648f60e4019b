import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { AgendaView } from "@/components/agenda/agenda-view";
import { previewProgramme } from "@/lib/releases/programme";
import { ReleaseHeader } from "../release-header";

export const metadata = { title: "Preview of the agenda" };

export default async function PreviewPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/release/preview">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  return (
    <>
      <ReleaseHeader event={scope.event} tab="/preview">
        The agenda as the public would see it if you released now.
      </ReleaseHeader>
      <AgendaView
        slug={scope.event.slug}
        programme={await previewProgramme(scope)}
        place="preview"
        query={await searchParams}
      />
    </>
  );
}
