import { FEEDS } from "@/lib/transfer/export-formats";
import { publicFeed } from "@/lib/transfer/public-feed";
import { requireEvent } from "./session";

type Handler = (request: Request, context: { params: Promise<{ slug: string }> }) => Promise<Response>;

export function feedRoute(name: keyof typeof FEEDS): Handler {
  return async (request, { params }) =>
    publicFeed(await requireEvent((await params).slug), FEEDS[name], request.headers);
}
