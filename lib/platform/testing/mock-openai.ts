import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface ReceivedRequest {
  url: string;
  headers: IncomingHttpHeaders;
  body: { messages: [{ content: string }, { content: string }]; [key: string]: unknown };
}

export type Responder = (response: ServerResponse, request: ReceivedRequest) => void;

/** A Chat Completions server on loopback, which lasts until the end of the test. */
export async function mockOpenAi(respond: Responder): Promise<{ baseUrl: string; requests: ReceivedRequest[] }> {
  const requests: ReceivedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const request = { url: incoming.url, headers: incoming.headers, body: await json(incoming) } as ReceivedRequest;
    requests.push(request);
    respond(response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}

export function sendJson(body: unknown, status = 200, headers: Record<string, string> = {}): Responder {
  return (response) => {
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  };
}

export function completion(message: object, finishReason: string | null = "stop") {
  return {
    choices: [{ index: 0, finish_reason: finishReason, message: { role: "assistant", ...message } }],
    usage: { prompt_tokens: 700, completion_tokens: 90 },
  };
}
