import { spentToday } from "@/lib/cards/budget";
import type { Event } from "@/lib/platform/database/types";
import { runtime } from "@/lib/platform/runtime";
import type { PreparedRevision } from "@/lib/proposals/prepare-revision";
import type { ModelCost } from "../report";

const BYTES_PER_TOKEN = 4;
/** The instructions, the reply's schema and the reply, whatever the talk. */
const TOKENS_PER_CALL = 1_200;

/** One call for each text that passed the gate and has an abstract. Retries are not counted. */
export async function modelCost(
  event: Event | null,
  revisions: readonly PreparedRevision[],
): Promise<ModelCost | null> {
  const { model, dailyCalls, dailyTokens } = runtime().settings;
  if (!model) return null;
  const texts = revisions.filter(({ screening, content }) => screening.verdict === "pass" && content.abstract);
  const bytes = texts.reduce((sum, { content }) => sum + Buffer.byteLength(content.title + content.abstract), 0);
  const calls = texts.length;
  const tokens = Math.round(bytes / BYTES_PER_TOKEN) + calls * TOKENS_PER_CALL;
  const budgets = event
    ? (await spentToday(event)).filter(({ name }) => name === "installation" || name.startsWith("event:"))
    : [{ calls: dailyCalls, tokens: dailyTokens, usedCalls: 0, usedTokens: 0 }];
  const room = budgets.flatMap((budget) => [
    budget.calls - budget.usedCalls,
    ((budget.tokens - budget.usedTokens) * calls) / (tokens || 1),
  ]);
  return { model: model.name, calls, tokens, affordable: Math.max(0, Math.floor(Math.min(calls, ...room))) };
}
