import { createServer, get, type IncomingHttpHeaders, type IncomingMessage, type RequestListener } from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";

export interface Rendered {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export type Render = (path: string, headers: Record<string, string>) => Promise<Rendered>;

const TIMEOUT_MS = 60_000;

/** Asks `listener` for a page over a pipe in memory. No visitor's header goes with it, so none can shape the answer. */
export function inProcessRenderer(listener: RequestListener): Render {
  const server = createServer(listener);
  return async (path, headers) => {
    const [near, far] = duplexPair();
    far.once("close", () => near.push(null));
    server.emit("connection", far);
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        get({ path, headers, signal, createConnection: () => near }, resolve).on("error", reject);
      });
      return { status: response.statusCode ?? 500, headers: response.headers, body: await buffer(response) };
    } finally {
      far.destroy();
    }
  };
}
