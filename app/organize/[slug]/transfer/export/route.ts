import { notFound } from "next/navigation";
import { download } from "@/app/_lib/download";
import { requireOrganizer } from "@/app/_lib/session";
import { EXPORT_FORMATS, isExportFormat } from "@/lib/transfer/export-formats";
import { exportProgramme } from "@/lib/transfer/export-programme";

export async function GET(
  request: Request,
  { params }: RouteContext<"/organize/[slug]/transfer/export">,
): Promise<Response> {
  const scope = await requireOrganizer((await params).slug);
  const { event } = scope;
  const query = new URL(request.url).searchParams;
  const [format, draft] = [query.get("format") ?? "", query.has("draft")];
  if (!isExportFormat(format) || !(draft || event.liveReleaseId)) notFound();
  const { mediaType, extension } = EXPORT_FORMATS[format];
  const file = await exportProgramme(draft ? { draft: scope } : { released: event }, format);
  return download(`${event.slug}${draft ? "-draft" : ""}.${extension}`, mediaType, file);
}
