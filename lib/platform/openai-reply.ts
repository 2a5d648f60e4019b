import { APIError } from "openai";
import { z } from "zod";
import type { ModelReply, Usage } from "@/lib/agent/model";
import { parseJson } from "@/lib/agent/parse-json";
import { ResponseTooLarge } from "./openai-fetch";

const tokens = z.int().min(0).max(100_000_000);

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(z.unknown()).nullish(),
    function_call: z.unknown().optional(),
  }),
});

type Choice = z.infer<typeof choiceSchema>;

const completionSchema = z.object({
  choices: z.array(choiceSchema),
  usage: z
    .object({ prompt_tokens: tokens, completion_tokens: tokens })
    .transform((usage): Usage => ({ inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens }))
    .nullable()
    .catch(null),
});

const FILTERED = "The provider's content filter stopped the request.";

/** These come as a 429 like a rate limit, but waiting does not end them. */
const NO_CREDIT = new Set([
  "insufficient_quota",
  "credit_balance_exhausted",
  "organization_spend_limit_exceeded",
  "project_spend_limit_exceeded",
  "organization_usage_limit_exceeded",
]);

const TOO_LONG = new Set(["context_length_exceeded", "exceed_context_size_error"]);

/** Only one finished answer in plain text counts. The SDK itself lets most of the others through. */
export function replyFromCompletion(body: string): ModelReply {
  const parsed = completionSchema.safeParse(parseJson(body));
  // Such a body is not kept: an error page may repeat the key.
  if (!parsed.success) return unusable("The server's answer was not a chat completion.");

  const { choices, usage } = parsed.data;
  const [choice] = choices;
  const raw = choices.flatMap(outputsOf).join("\n");
  if (!choice || choices.length > 1) return unusable("The model did not give exactly one answer.", raw, usage);

  const fault = faultOf(choice);
  return fault ? unusable(fault, raw, usage) : { kind: "text", text: choice.message.content ?? "", usage };
}

function outputsOf({ message }: Choice): string[] {
  return Object.values(message)
    .flat()
    .filter(Boolean)
    .map((output) => (typeof output === "string" ? output : JSON.stringify(output)));
}

function faultOf({ message, finish_reason }: Choice): string | null {
  if (message.refusal) return "The model refused.";
  if (message.tool_calls?.length || message.function_call) return "The model tried to call a tool.";
  if (finish_reason === "length") return "The model's answer was cut off at the token limit.";
  if (finish_reason === "content_filter") return FILTERED;
  if (finish_reason !== "stop") return "The model stopped for an unknown reason.";
  return message.content?.trim() ? null : "The model's answer was empty.";
}

/** A fault that lies with this proposal or this answer is unusable; any other is an outage. */
export function replyFromError(error: unknown): ModelReply {
  if (!(error instanceof APIError)) return outage("The request could not be made: check the OPENAI_* settings.");
  if (error.cause instanceof ResponseTooLarge) return unusable("The server's answer was too large.");

  const { status } = error;
  const codes = [String(error.code), String(error.type)];
  if (status === undefined) return outage("The model's server could not be reached.");
  if (codes.some((code) => NO_CREDIT.has(code))) {
    return { kind: "outage", reason: "The account with the model's provider has no credit left.", lasting: true };
  }
  if (codes.includes("content_filter")) return unusable(FILTERED);
  if (status === 413 || codes.some((code) => TOO_LONG.has(code))) {
    return unusable("The proposal is too long for this model.");
  }
  return outage(`${statusMeaning(status)} (HTTP ${status}).`);
}

function statusMeaning(status: number): string {
  if (status < 400) return "The model's server redirects: set OPENAI_BASE_URL to its real address";
  if (status === 401 || status === 403) return "The model's server refused the key: check OPENAI_API_KEY";
  if (status === 404) return "The server does not know this model: check STAGEDOOR_MODEL and OPENAI_BASE_URL";
  if (status === 429) return "The model's server is limiting requests";
  if (status === 400 || status === 422) {
    return "The model's server refused the request: check the STAGEDOOR_MODEL_* settings";
  }
  return "The model's server failed";
}

function unusable(reason: string, raw = "", usage: Usage | null = null): ModelReply {
  return { kind: "unusable", reason, raw, usage };
}

function outage(reason: string): ModelReply {
  return { kind: "outage", reason };
}
