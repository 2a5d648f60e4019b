import type { IncomingMessage, ServerResponse } from "node:http";
import { isCallOpen } from "@/lib/events/event-details";
import { db } from "@/lib/platform/runtime";
import type { PublicAddress } from "./public-address";
import type { Render } from "./render-in-process";
import { ResponsePool } from "./response-pool";
import { prepareResponse, sendStored } from "./stored-response";

const MEGABYTE = 2 ** 20;

// Variants have a pool of their own, so that a flood of made-up queries neither evicts nor delays the plain pages.
const LIMITS = {
  plain: { bytes: 96 * MEGABYTE, making: 2, waiting: 500 },
  variants: { bytes: 24 * MEGABYTE, making: 1, waiting: 50 },
};

/** Resolves to false, with nothing sent, if the address names no event. */
type ServePublic = (address: PublicAddress, request: IncomingMessage, response: ServerResponse) => Promise<boolean>;

/** Serves public pages and feeds from memory. Each request reads the event's version, so every process changes at once. */
export function publicCache(render: Render, limits = LIMITS): ServePublic {
  const plain = new ResponsePool(limits.plain);
  const variants = new ResponsePool(limits.variants);

  return async (address, request, response) => {
    const event = await db().event.findUnique({
      where: { slug: address.slug },
      select: { id: true, publicVersion: true, opensAt: true, deadline: true },
    });
    if (!event) return false;
    // Next's router asks for a fragment. Given none, it loads the whole page, which is stored and has its own policy.
    if (request.headers.rsc) {
      response.writeHead(204, { "cache-control": "no-store" }).end();
      return true;
    }
    // The top bar links to the call for proposals while it is open.
    const version = `${event.id} ${event.publicVersion} ${isCallOpen(event)}`;
    const pool = address.variant ? variants : plain;
    const stored = await pool.get(address.canonical, version, () => prepareResponse(render, address));
    if (stored) sendStored(request, response, stored);
    else
      response
        .writeHead(503, { "content-type": "text/plain", "retry-after": "5" })
        .end("The agenda is busy. Try again in a moment.\n");
    return true;
  };
}
