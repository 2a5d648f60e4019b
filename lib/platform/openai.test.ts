import { afterEach, describe, expect, it, vi } from "vitest";
import type { ModelRequest } from "@/lib/agent/model";
import { openAiModel } from "./openai";
import { MAX_RESPONSE_BYTES } from "./openai-fetch";
import type { ModelSettings } from "./settings";
import { completion, mockOpenAi, sendJson, type Responder } from "./testing/mock-openai";

const KEY = "sk-planted-key";
const REQUEST: ModelRequest = { system: "Rules", user: "Data", replySchema: { type: "object" }, maxOutputTokens: 500 };
const USAGE = { inputTokens: 700, outputTokens: 90 };
const GOOD = completion({ content: "{}" });

async function ask(respond: Responder, settings: Partial<ModelSettings> = {}) {
  const { baseUrl, requests } = await mockOpenAi(respond);
  const model = openAiModel({ name: "test-model", apiKey: KEY, baseUrl, timeoutMs: 30_000, ...settings });
  return { reply: await model.complete(REQUEST), requests };
}

function failure(status: number, error: object = {}, headers: Record<string, string> = {}): Responder {
  return sendJson({ error: { message: `Something about ${KEY}`, ...error } }, status, headers);
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe("the request", () => {
  it("is one strict, unstored call with no tools or sampling options", async () => {
    const { reply, requests } = await ask(sendJson(GOOD));
    expect(reply).toEqual({ kind: "text", text: "{}", usage: USAGE });
    expect(requests).toMatchObject([{ url: "/v1/chat/completions", headers: { authorization: `Bearer ${KEY}` } }]);
    expect(requests[0]!.body).toEqual({
      model: "test-model",
      messages: [
        { role: "system", content: "Rules" },
        { role: "user", content: "Data" },
      ],
      response_format: { type: "json_schema", json_schema: { name: "card", strict: true, schema: { type: "object" } } },
      max_completion_tokens: 500,
      store: false,
    });
  });

  it("follows the settings for the token limit and reasoning", async () => {
    const { requests } = await ask(sendJson(GOOD), { tokenParameter: "max_tokens", reasoningEffort: "none" });
    expect(requests[0]!.body).toMatchObject({ max_tokens: 500, reasoning_effort: "none" });
    expect(requests[0]!.body).not.toHaveProperty("max_completion_tokens");
  });

  it("needs no key, and neither sends nor logs anything for stray variables", async () => {
    vi.stubEnv("OPENAI_LOG", "debug");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Other: stray\nAuthorization: Bearer stray");
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "stray");
    const logs = (["debug", "info", "log", "warn", "error"] as const).map((level) => vi.spyOn(console, level));

    const { reply, requests } = await ask(sendJson(GOOD), { apiKey: undefined });
    expect(reply.kind).toBe("text");
    expect(requests[0]!.headers).not.toHaveProperty("authorization");
    expect(JSON.stringify(requests)).not.toContain("stray");
    expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
  });

  it("is an outage, not a throw, when the key cannot go in a header", async () => {
    const { reply, requests } = await ask(sendJson(GOOD), { apiKey: `${KEY}\nmore` });
    expect(reply).toEqual({ kind: "outage", reason: expect.not.stringContaining(KEY) });
    expect(requests).toEqual([]);
  });
});

describe("the reply", () => {
  const toolCall = { id: "1", type: "function", function: { name: "publish", arguments: "{}" } };

  it.each<[string, Responder, string]>([
    ["a refusal", sendJson(completion({ content: "{}", refusal: "No." })), "refused"],
    ["no content", sendJson(completion({ content: null })), "empty"],
    ["blank content", sendJson(completion({ content: " " })), "empty"],
    ["finish reason length", sendJson(completion({ content: "{}" }, "length")), "cut off"],
    ["finish reason content_filter", sendJson(completion({ content: "{}" }, "content_filter")), "filter"],
    ["an unknown finish reason", sendJson(completion({ content: "{}" }, "paused")), "unknown"],
    ["no finish reason", sendJson(completion({ content: "{}" }, null)), "unknown"],
    ["a tool call", sendJson(completion({ content: "{}", tool_calls: [toolCall] })), "tool"],
    ["a function call", sendJson(completion({ content: "{}", function_call: toolCall.function })), "tool"],
    ["no choice", sendJson({ choices: [] }), "exactly one"],
    ["two choices", sendJson({ choices: [...GOOD.choices, ...GOOD.choices] }), "exactly one"],
    ["200 with an error body", failure(200), "not a chat completion"],
    ["200 with HTML", (response) => response.end(`<html>${KEY}</html>`), "not a chat completion"],
    ["204", (response) => response.writeHead(204).end(), "not a chat completion"],
    ["a body past the cap", sendJson(completion({ content: "x".repeat(MAX_RESPONSE_BYTES) })), "too large"],
    ["an endless body", (response) => response.write("x".repeat(MAX_RESPONSE_BYTES + 1)), "too large"],
    ["an endless error", (response) => response.writeHead(500).write("x".repeat(MAX_RESPONSE_BYTES + 1)), "too large"],
    ["a filtered prompt", failure(400, { code: "content_filter" }), "filter"],
    ["a prompt past the context", failure(400, { code: "context_length_exceeded" }), "too long"],
    ["a prompt past llama.cpp's context", failure(400, { code: 400, type: "exceed_context_size_error" }), "too long"],
  ])("is unusable with %s", async (_, respond, reason) => {
    const { reply, requests } = await ask(respond);
    expect(reply).toMatchObject({ kind: "unusable", reason: expect.stringContaining(reason) });
    expect(JSON.stringify(reply)).not.toContain(KEY);
    expect(requests).toHaveLength(1);
  });

  it("keeps what an unusable answer said and cost", async () => {
    const { reply } = await ask(sendJson(completion({ content: "Half a car" }, "length")));
    expect(reply).toMatchObject({ raw: "Half a car", usage: USAGE });
  });

  it.each([undefined, null, {}, { prompt_tokens: -5, completion_tokens: 1 }])("has no usage for %j", async (usage) => {
    const { reply } = await ask(sendJson({ ...completion({ content: "{}", tool_calls: [], refusal: null }), usage }));
    expect(reply).toEqual({ kind: "text", text: "{}", usage: null });
  });

  it.each<[string, Responder, string]>([
    ["400", failure(400), "HTTP 400"],
    ["401", failure(401), "OPENAI_API_KEY"],
    ["404", failure(404), "STAGEDOOR_MODEL"],
    ["a rate limit", failure(429, { code: "rate_limit_exceeded" }, { "retry-after": "3600" }), "limiting"],
    ["500", failure(500, {}, { "x-should-retry": "true" }), "HTTP 500"],
    ["502 with HTML", (response) => response.writeHead(502).end("<html>"), "HTTP 502"],
    ["a redirect", (response) => response.writeHead(307, { location: "/elsewhere" }).end(), "redirects"],
    ["a dropped connection", (response) => response.destroy(), "could not be reached"],
    ["half a body", (response) => response.write("{", () => response.destroy()), "could not be reached"],
  ])("is an outage after one request with %s", async (_, respond, reason) => {
    const { reply, requests } = await ask(respond);
    expect(reply).toEqual({ kind: "outage", reason: expect.stringContaining(reason) });
    expect(JSON.stringify(reply)).not.toContain(KEY);
    expect(requests).toHaveLength(1);
  });

  it.each([{ code: "insufficient_quota" }, { type: "insufficient_quota" }, { code: "project_spend_limit_exceeded" }])(
    "is a lasting outage with %j",
    async (error) => {
      expect((await ask(failure(429, error))).reply).toMatchObject({ kind: "outage", lasting: true });
    },
  );

  it.each<[string, Responder]>([
    ["late headers", () => {}],
    ["a stalled body", (response) => response.write("{")],
  ])("ends at the deadline with %s", async (_, respond) => {
    const { reply } = await ask(respond, { timeoutMs: 500.5 });
    expect(reply).toEqual({ kind: "outage", reason: "The model did not answer in time." });
  });
});
