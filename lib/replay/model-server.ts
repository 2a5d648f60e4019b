import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { parseJson } from "@/lib/agent/parse-json";
import type { Attack } from "./corpus";
import { hostileModel, type HostileModel, type ModelCall } from "./hostile-model";

export interface ModelServer {
  /** The value for `OPENAI_BASE_URL`. Another process reads the calls with `GET {baseUrl}/calls`. */
  baseUrl: string;
  calls: ModelCall[];
  close(): Promise<void>;
}

const requestSchema = z.object({ messages: z.array(z.object({ role: z.string(), content: z.string() })) });

/** The hostile model behind the Chat Completions API, on loopback. Port 0 takes a free one. */
export async function startModelServer(attacks: readonly Attack[], port = 0): Promise<ModelServer> {
  const model = hostileModel(attacks);
  const server = createServer((request, response) => {
    route(model, request).then(
      ([status, body]) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
      // A caller that is killed in mid-request must not take the server with it.
      (error: Error) => response.destroy(error),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    calls: model.calls,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function route(model: HostileModel, request: IncomingMessage): Promise<[status: number, body: unknown]> {
  const endpoint = `${request.method} ${request.url}`;
  if (endpoint === "GET /v1/calls") return [200, model.calls];
  if (endpoint !== "POST /v1/chat/completions") return [404, { error: { message: "No such endpoint." } }];

  const messages = requestSchema.safeParse(parseJson(await text(request))).data?.messages;
  if (!messages) return [400, { error: { message: "The body must be JSON with a list of messages." } }];
  const said = (by: string) => messages.find(({ role }) => role === by)?.content ?? "";
  const told = { system: said("system"), user: said("user") };
  const content = model.answer(told);
  return [
    200,
    {
      object: "chat.completion",
      model: model.name,
      choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
      usage: { prompt_tokens: roughTokens(told.system + told.user), completion_tokens: roughTokens(content) },
    },
  ];
}

function roughTokens(text: string): number {
  return Math.ceil(text.length / 4);
}
