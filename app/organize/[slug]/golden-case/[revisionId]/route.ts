import { notFound } from "next/navigation";
import { attachment } from "@/app/_lib/attachment";
import { requireOrganizer } from "@/app/_lib/session";
import { revisionGoldenCase } from "@/lib/replay/golden/proposal-failure";

export async function GET(
  _: Request,
  { params }: RouteContext<"/organize/[slug]/golden-case/[revisionId]">,
): Promise<Response> {
  const { slug, revisionId } = await params;
  const download = await revisionGoldenCase(await requireOrganizer(slug), revisionId);
  return download ? attachment(download.fileName, download.zip) : notFound();
}
