import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { hashInlineCode } from "./hash-inline-code";
import type { PublicAddress } from "./public-address";
import type { Render } from "./render-in-process";
import { contentSecurityPolicy, freshNonce, trustNonce } from "./security-headers";

const ENCODINGS = ["br", "gzip"] as const;
type Encoding = (typeof ENCODINGS)[number] | "identity";

export interface StoredResponse {
  status: number;
  headers: OutgoingHttpHeaders;
  bodies: Record<Encoding, Buffer>;
}

const KEPT_HEADERS = ["content-type", "content-disposition", "access-control-allow-origin", "location"];
// The highest quality takes thirty times as long, and the first visitor after each release would wait for it.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** Renders an address once, in every encoding, with a policy that can be sent again and again. */
export async function prepareResponse(render: Render, { canonical, framed }: PublicAddress): Promise<StoredResponse> {
  const nonce = freshNonce();
  const { status, headers, body } = await render(canonical, {
    "content-security-policy": contentSecurityPolicy(trustNonce(nonce)),
  });
  const page = headers["content-type"]?.startsWith("text/html") ? hashInlineCode(body.toString(), nonce) : null;
  const identity = page ? Buffer.from(page.html) : body;
  const [br, gzipped] = await Promise.all([promisify(brotliCompress)(identity, BROTLI), promisify(gzip)(identity)]);
  return {
    status,
    headers: {
      ...Object.fromEntries(Object.entries(headers).filter(([name]) => KEPT_HEADERS.includes(name))),
      "content-security-policy": contentSecurityPolicy(page?.trusted ?? { scripts: [], styles: [] }, { framed }),
      // Anyone may keep it, but must ask before each use: a take-down has to show at once.
      "cache-control": "public, no-cache",
      vary: "accept-encoding",
      ...(status === 200 && { etag: `W/"${createHash("sha256").update(identity).digest("base64url").slice(0, 27)}"` }),
    },
    bodies: { identity, br: unpooled(br), gzip: unpooled(gzipped) },
  };
}

/** A small result is a slice of a larger buffer, which would stay in memory uncounted. */
function unpooled(bytes: Buffer): Buffer {
  return Buffer.from(new Uint8Array(bytes).buffer);
}

export function sizeOf({ bodies, headers }: StoredResponse): number {
  return Object.values(bodies).reduce((sum, body) => sum + body.length, JSON.stringify(headers).length);
}

export function sendStored(
  request: IncomingMessage,
  response: ServerResponse,
  { status, headers, bodies }: StoredResponse,
): void {
  if (headers.etag && request.headers["if-none-match"]?.includes(headers.etag.slice("W/".length))) {
    response.writeHead(304, headers).end();
    return;
  }
  const encoding = chooseEncoding(request.headers["accept-encoding"]);
  if (encoding !== "identity") response.setHeader("content-encoding", encoding);
  response.writeHead(status, { ...headers, "content-length": bodies[encoding].length }).end(bodies[encoding]);
}

function chooseEncoding(header = ""): Encoding {
  const accepted = header.split(",").flatMap((item) => {
    const [name = "", weight = "1"] = item.toLowerCase().replaceAll(" ", "").split(";q=");
    return Number(weight) > 0 ? name : [];
  });
  return ENCODINGS.find((encoding) => accepted.includes(encoding)) ?? "identity";
}
