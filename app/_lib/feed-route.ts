import { EXPORT_FORMATS, FEEDS } from "@/lib/transfer/export-formats";
import { exportProgramme } from "@/lib/transfer/export-programme";
import { requireEvent } from "./session";

type Handler = (request: Request, context: { params: Promise<{ slug: string }> }) => Promise<Response>;

const READABLE_BY_OTHER_SITES = { "access-control-allow-origin": "*" };

/** lib/server caches, compresses and tags the answer. */
export function feedRoute(name: keyof typeof FEEDS): Handler {
  const format = FEEDS[name];
  return async (_, { params }) => {
    const event = await requireEvent((await params).slug);
    if (!event.liveReleaseId)
      return new Response("The schedule has not been released yet.\n", {
        status: 404,
        headers: READABLE_BY_OTHER_SITES,
      });
    const headers = { ...READABLE_BY_OTHER_SITES, "content-type": EXPORT_FORMATS[format].mediaType };
    return new Response(await exportProgramme({ released: event }, format), { headers });
  };
}
