import { refuseOtherSite } from "@/app/_lib/other-site";
import { requireOrganizer } from "@/app/_lib/session";
import { importUpload } from "@/lib/transfer/import-upload";

/** A route and not an action, because an action takes at most 1 MB and cannot report progress. */
export async function POST(
  request: Request,
  { params }: RouteContext<"/organize/[slug]/transfer/import">,
): Promise<Response> {
  const scope = await requireOrganizer((await params).slug);
  return refuseOtherSite(request) ?? importUpload(scope, request);
}
