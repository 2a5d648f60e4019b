/** Many times the longest card, even with a reasoning trace beside it. */
export const MAX_RESPONSE_BYTES = 256 * 1024;

/** The rest describe this machine, or come from OPENAI_* variables that were set for some other program. */
const SENT_HEADERS = new Set(["accept", "authorization", "content-type", "user-agent"]);

export class ResponseTooLarge extends Error {}

/** A fetch that ends at the deadline, stays at the configured address, and reads a bounded body before it resolves. */
export function boundedFetch(deadline: AbortSignal): typeof fetch {
  return async (url, init) => {
    const headers = [...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.has(name));
    const response = await fetch(url, { ...init, headers, signal: deadline, redirect: "manual" });
    const body = response.body && (await new Response(response.body.pipeThrough(sizeCap())).arrayBuffer());
    return new Response(body, { status: response.status });
  };
}

function sizeCap(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > MAX_RESPONSE_BYTES) throw new ResponseTooLarge();
      controller.enqueue(chunk);
    },
  });
}
