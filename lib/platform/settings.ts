import path from "node:path";
import { z } from "zod";
import { Refusal } from "./refusal";

const count = z.coerce.number().int().min(0).max(2_000_000_000);

const environmentSchema = z.object({
  PORT: z.coerce.number().int().min(1).max(65_535).default(3000),
  STAGEDOOR_HOST: z.string().default("127.0.0.1"),
  STAGEDOOR_URL: z.url({ protocol: /^https?$/ }).optional(),
  STAGEDOOR_TRUSTED_PROXIES: z.string().default(""),
  STAGEDOOR_DATA: z.string().default("data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be a postgres:// address, or unset for SQLite")
    .optional(),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: z.url({ protocol: /^https?$/ }).optional(),
  STAGEDOOR_MODEL: z.string().optional(),
  STAGEDOOR_MODEL_TIMEOUT: z.coerce.number().positive().max(600).default(60),
  STAGEDOOR_MODEL_TOKEN_PARAMETER: z.enum(["max_completion_tokens", "max_tokens"]).optional(),
  STAGEDOOR_MODEL_REASONING: z.enum(["none", "minimal", "low", "medium", "high"]).optional(),
  STAGEDOOR_DAILY_CALLS: count.default(10_000),
  STAGEDOOR_DAILY_TOKENS: count.default(20_000_000),
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  STAGEDOOR_MAIL_FROM: z.string().default("Stagedoor <stagedoor@localhost>"),
});

type Environment = z.infer<typeof environmentSchema>;

export interface ModelSettings {
  name: string;
  apiKey?: string;
  baseUrl?: string;
  timeoutMs: number;
  tokenParameter?: Environment["STAGEDOOR_MODEL_TOKEN_PARAMETER"];
  reasoningEffort?: Environment["STAGEDOOR_MODEL_REASONING"];
}

export interface Settings {
  port: number;
  host: string;
  /** The public origin, with no trailing slash. */
  url: string;
  trustedProxies: string[];
  dataFolder: string;
  postgresUrl: string | null;
  model: ModelSettings | null;
  dailyCalls: number;
  dailyTokens: number;
  smtpUrl: string | null;
  mailFrom: string;
}

export function readSettings(source: Record<string, string | undefined> = process.env): Settings {
  const parsed = environmentSchema.safeParse(Object.fromEntries(Object.entries(source).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new Refusal(
      "invalid",
      parsed.error.issues.map((issue) => `${issue.path.join()}: ${issue.message}`).join("; "),
    );
  }
  const env = parsed.data;
  return {
    port: env.PORT,
    host: env.STAGEDOOR_HOST,
    url: new URL(env.STAGEDOOR_URL ?? `http://${reachableHost(env.STAGEDOOR_HOST)}:${env.PORT}`).origin,
    trustedProxies: env.STAGEDOOR_TRUSTED_PROXIES.split(/[\s,]+/).filter(Boolean),
    dataFolder: path.resolve(env.STAGEDOOR_DATA),
    postgresUrl: env.DATABASE_URL ?? null,
    model: modelSettings(env),
    dailyCalls: env.STAGEDOOR_DAILY_CALLS,
    dailyTokens: env.STAGEDOOR_DAILY_TOKENS,
    smtpUrl: env.SMTP_URL ?? null,
    mailFrom: env.STAGEDOOR_MAIL_FROM,
  };
}

function reachableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}

function modelSettings(env: Environment): ModelSettings | null {
  if (!env.STAGEDOOR_MODEL) return null;
  return {
    name: env.STAGEDOOR_MODEL,
    apiKey: env.OPENAI_API_KEY,
    baseUrl: env.OPENAI_BASE_URL,
    timeoutMs: env.STAGEDOOR_MODEL_TIMEOUT * 1000,
    tokenParameter: env.STAGEDOOR_MODEL_TOKEN_PARAMETER,
    reasoningEffort: env.STAGEDOOR_MODEL_REASONING,
  };
}
