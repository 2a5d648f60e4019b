import { requireOrganizer } from "@/app/_lib/session";
import { runtime } from "@/lib/platform/runtime";
import { importUpload } from "@/lib/transfer/import-upload";

/** A route and not an action, because an action takes at most 1 MB and cannot report progress. */
export async function POST(
  request: Request,
  { params }: RouteContext<"/organize/[slug]/transfer/import">,
): Promise<Response> {
  const scope = await requireOrganizer((await params).slug);
  const origin = request.headers.get("origin") ?? "";
  const fromOurPage =
    origin === runtime().settings.url || (URL.canParse(origin) && new URL(origin).host === request.headers.get("host"));
  return fromOurPage
    ? importUpload(scope, request)
    : new Response("This request came from another site.\n", { status: 403 });
}
