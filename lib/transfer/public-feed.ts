import { LRUCache } from "lru-cache";
import type { PublicEvent } from "@/lib/events/read-event";
import { sha256 } from "@/lib/platform/hash";
import { EXPORT_FORMATS, type ExportFormat } from "./export-formats";
import { exportProgramme } from "./export-programme";

interface Feed {
  bytes: Buffer<ArrayBuffer>;
  tag: string;
}

const feeds = new LRUCache<string, Feed, { event: PublicEvent; format: ExportFormat }>({
  maxSize: 100_000_000,
  sizeCalculation: ({ bytes }) => bytes.length,
  ignoreFetchAbort: true,
  async fetchMethod(_key, _stale, { context: { event, format } }) {
    const bytes = await exportProgramme({ released: event }, format);
    return { bytes, tag: `"${sha256(bytes.toString()).slice(0, 32)}"` };
  },
});

/** Pass an event read for this request: its public version keys the cache, so a take-down holds at once. */
export async function publicFeed(event: PublicEvent, format: ExportFormat, request: Headers): Promise<Response> {
  // Other sites' scripts may read it, and everyone must ask again before using a copy.
  const common = { "access-control-allow-origin": "*", "cache-control": "public, no-cache" };
  if (!event.liveReleaseId)
    return new Response("The schedule has not been released yet.\n", { status: 404, headers: common });

  const feed = await feeds.forceFetch(`${event.id} ${event.publicVersion} ${format}`, { context: { event, format } });
  const headers = { ...common, etag: `W/${feed.tag}` };
  if (request.get("if-none-match")?.includes(feed.tag)) return new Response(null, { status: 304, headers });
  return new Response(feed.bytes, { headers: { ...headers, "content-type": EXPORT_FORMATS[format].mediaType } });
}
