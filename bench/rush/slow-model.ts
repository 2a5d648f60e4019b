import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { startModelServer } from "@/lib/replay/model-server";

const ANSWER_MS = 2_000;
const FAILS_ONE_IN = 5;

/** The scripted model behind a relay that takes two seconds and fails one call in five. */
export async function startSlowModel(): Promise<{ baseUrl: string; calls(): number; close(): Promise<void> }> {
  const model = await startModelServer([]);
  let calls = 0;
  async function answer(request: Promise<string>): Promise<Response> {
    const body = await request;
    const fails = ++calls % FAILS_ONE_IN === 0;
    await setTimeout(ANSWER_MS);
    return fails
      ? Response.json({ error: { message: "Overloaded." } }, { status: 503 })
      : fetch(`${model.baseUrl}/chat/completions`, { method: "POST", body });
  }
  const relay = createServer((request, response) =>
    answer(text(request))
      .then(async (reply) =>
        response.writeHead(reply.status, { "content-type": "application/json" }).end(await reply.text()),
      )
      .catch(() => response.destroy()),
  );
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/v1`,
    calls: () => calls,
    async close() {
      relay.close().closeAllConnections();
      await model.close();
    },
  };
}
