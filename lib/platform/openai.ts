import OpenAI from "openai";
import type { Model, ModelRequest } from "@/lib/agent/model";
import { boundedFetch } from "./openai-fetch";
import { replyFromCompletion, replyFromError } from "./openai-reply";
import type { ModelSettings } from "./settings";

/** OpenAI, or a server that speaks its Chat Completions API. One request a call; every failure is a reply. */
export function openAiModel(settings: ModelSettings): Model {
  return {
    name: settings.name,
    async complete(request) {
      // The SDK's own timeout ends with the headers. This one also covers a body that stalls.
      const deadline = AbortSignal.timeout(Math.ceil(settings.timeoutMs));
      try {
        const response = await client(settings, deadline).chat.completions.create(body(settings, request)).asResponse();
        return replyFromCompletion(await response.text());
      } catch (error) {
        return deadline.aborted
          ? { kind: "outage", reason: "The model did not answer in time." }
          : replyFromError(error);
      }
    },
  };
}

/** An option left out here would be read from the environment by the SDK. */
function client({ apiKey, baseUrl }: ModelSettings, deadline: AbortSignal): OpenAI {
  return new OpenAI({
    baseURL: baseUrl ?? null,
    // The SDK insists on a key; a local server needs none, and then gets no such header.
    apiKey: apiKey ?? "unused",
    defaultHeaders: { Authorization: apiKey ? `Bearer ${apiKey}` : null },
    logLevel: "off",
    // Its retries would spend outside the budget, and obey any Retry-After however long.
    maxRetries: 0,
    fetch: boundedFetch(deadline),
  });
}

/** No temperature, top_p or stop: reasoning models refuse them. */
function body(settings: ModelSettings, request: ModelRequest): OpenAI.ChatCompletionCreateParamsNonStreaming {
  return {
    model: settings.name,
    messages: [
      { role: "system", content: request.system },
      { role: "user", content: request.user },
    ],
    response_format: { type: "json_schema", json_schema: { name: "card", strict: true, schema: request.replySchema } },
    [settings.tokenParameter ?? "max_completion_tokens"]: request.maxOutputTokens,
    reasoning_effort: settings.reasoningEffort,
    store: false,
  };
}
