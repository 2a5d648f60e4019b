import type { ReactNode } from "react";
import { requireSession } from "@/app/_lib/public-page";
import { requireOrganizer } from "@/app/_lib/session";
import { SessionView } from "@/components/agenda/session-view";
import { Notice } from "@/components/ui/notice";
import { previewProgramme } from "@/lib/releases/programme";

export const metadata = { title: "Preview of a session" };

export default async function SessionPreviewPage({
  params,
}: PageProps<"/organize/[slug]/release/preview/[number]">): Promise<ReactNode> {
  const { slug, number } = await params;
  const programme = await previewProgramme(await requireOrganizer(slug));
  return (
    <div className="max-w-3xl space-y-6">
      <Notice>A preview: this is the session as the public would see it if you released now.</Notice>
      <SessionView programme={programme} session={requireSession(programme, number)} place="preview" />
    </div>
  );
}
