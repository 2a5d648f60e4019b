import { z } from "zod";
import { limitRate } from "@/lib/auth/rate-limit";
import { parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import type { Endpoint } from "./endpoint";
import { json, readJson, withToken } from "./http";

type Handler = (request: Request, context: { params: Promise<{ slug?: string; id?: string }> }) => Promise<Response>;

/** An endpoint as a route handler. Reading needs the `read` ability, and anything else `write`. */
export function route(endpoint: Endpoint): Handler {
  const reads = endpoint.method === "get";
  return (request, { params }) =>
    withToken(request, reads ? "read" : "write", async (scope) => {
      const { slug = scope.event.slug, id = "" } = (await params) ?? {};
      if (slug !== scope.event.slug) throw new Refusal("missing", "This token is for another event.");
      if (id && !z.guid().safeParse(id).success) throw new Refusal("missing", "Nothing has this id.");
      if (!reads) await limitRate("api", scope.actor);
      const query = endpoint.query && parseInput(endpoint.query, Object.fromEntries(new URL(request.url).searchParams));
      const body = endpoint.body && parseInput(endpoint.body, await readJson(request));
      return json(await endpoint.run({ scope, id, query, body, request }), endpoint.status);
    });
}
