import { z } from "zod";
import { parseJson } from "@/lib/agent/parse-json";
import { type Ability, tokenScope } from "@/lib/auth/api-tokens";
import { logError } from "@/lib/platform/log";
import { isRefusal, Refusal, type RefusalKind } from "@/lib/platform/refusal";

const MAX_BYTES = 1_000_000;

export const STATUS: Record<RefusalKind, number> = {
  invalid: 400,
  forbidden: 403,
  missing: 404,
  stale: 409,
  limited: 429,
};

export const errorSchema = z
  .object({ error: z.string(), fields: z.record(z.string(), z.string()).optional() })
  .meta({ id: "Error" });

export function json(value: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(value, { status, headers: { "cache-control": "no-store", ...headers } });
}

/** Answers a request whose token has the ability, and turns each failure into its status. Cookies count for nothing. */
export async function withToken<A extends Ability>(
  request: Request,
  ability: A,
  answer: (scope: NonNullable<Awaited<ReturnType<typeof tokenScope<A>>>>) => Promise<Response>,
): Promise<Response> {
  try {
    const token = /^Bearer (\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    const scope = token && (await tokenScope(token, ability));
    if (!scope)
      return json({ error: "Send a valid token as Authorization: Bearer." }, 401, { "www-authenticate": "Bearer" });
    return await answer(scope);
  } catch (error) {
    if (isRefusal(error)) return json({ error: error.message, fields: error.fields }, STATUS[error.kind]);
    logError("An API call failed", error);
    return json({ error: "A fault on the server. Try again." }, 500);
  }
}

export async function readJson({ body }: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Refusal("invalid", "The request is larger than 1 MB.");
    chunks.push(chunk);
  }
  const value = parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
  if (value === undefined) throw new Refusal("invalid", "The body must be JSON.");
  return value;
}
