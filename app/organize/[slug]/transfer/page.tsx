import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { ExportPanel, FeedsPanel } from "@/components/transfer/export-panels";
import { Importer } from "@/components/transfer/importer";
import { PageHeader } from "@/components/ui/page-header";
import { runtime } from "@/lib/platform/runtime";

export const metadata = { title: "Import and export" };

export default async function TransferPage({ params }: PageProps<"/organize/[slug]/transfer">): Promise<ReactNode> {
  const { event } = await requireOrganizer((await params).slug);
  const released = event.liveReleaseId !== null;
  return (
    <>
      <PageHeader title="Import and export" />
      <Importer slug={event.slug} />
      <ExportPanel slug={event.slug} released={released} />
      <FeedsPanel eventUrl={`${runtime().settings.url}/${event.slug}`} released={released} />
    </>
  );
}
