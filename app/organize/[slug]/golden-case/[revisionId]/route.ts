import { notFound } from "next/navigation";
import { download } from "@/app/_lib/download";
import { requireOrganizer } from "@/app/_lib/session";
import { revisionGoldenCase } from "@/lib/replay/golden/proposal-failure";

export async function GET(
  _: Request,
  { params }: RouteContext<"/organize/[slug]/golden-case/[revisionId]">,
): Promise<Response> {
  const { slug, revisionId } = await params;
  const golden = await revisionGoldenCase(await requireOrganizer(slug), revisionId);
  return golden ? download(golden.fileName, "application/zip", golden.zip) : notFound();
}
