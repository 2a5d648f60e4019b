import { download } from "@/app/_lib/download";
import { requireOrganizer } from "@/app/_lib/session";
import { speakerFilterSchema } from "@/lib/speakers/list-speakers";
import { speakerSheet } from "@/lib/speakers/speaker-sheet";

export async function GET(
  request: Request,
  { params }: RouteContext<"/organize/[slug]/speakers/sheet">,
): Promise<Response> {
  const scope = await requireOrganizer((await params).slug);
  const filter = speakerFilterSchema.parse(Object.fromEntries(new URL(request.url).searchParams));
  return download(`${scope.event.slug}-speakers.csv`, "text/csv", await speakerSheet(scope, filter));
}
