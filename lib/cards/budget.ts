import type { Model, ModelRequest } from "@/lib/agent/model";
import { type Allowance, corrector, take, used } from "@/lib/platform/counters";
import type { Event } from "@/lib/platform/database/types";
import { isRefusal, Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";

/** A daily cap on model use. `label` completes the sentence "Today's model budget for ... is used up". */
export interface Budget {
  name: string;
  label: string;
  calls: number;
  tokens: number;
}

type BudgetedEvent = Pick<Event, "id" | "dailyCalls" | "dailyTokens">;

/** Strangers share a quarter of the event's budget, so that a flood leaves the rest to everyone else. */
const UNVERIFIED_SHARE = 0.25;
const PER_PROPOSAL = { calls: 20, tokens: 200_000 };
const PER_EVENT_TESTERS = { calls: 200, tokens: 400_000 };

function installationBudget(): Budget {
  const { dailyCalls, dailyTokens } = runtime().settings;
  return { name: "installation", label: "this installation", calls: dailyCalls, tokens: dailyTokens };
}

function eventBudget({ id, dailyCalls, dailyTokens }: BudgetedEvent): Budget {
  return { name: `event:${id}`, label: "this event", calls: dailyCalls, tokens: dailyTokens };
}

function unverifiedBudget({ id, dailyCalls, dailyTokens }: BudgetedEvent): Budget {
  const [calls, tokens] = [Math.ceil(dailyCalls * UNVERIFIED_SHARE), Math.ceil(dailyTokens * UNVERIFIED_SHARE)];
  return { name: `unverified:${id}`, label: "unverified submitters", calls, tokens };
}

export function proposalBudgets(event: BudgetedEvent, proposalId: string, unverified: boolean): Budget[] {
  const own = { name: `proposal:${proposalId}`, label: "this proposal", ...PER_PROPOSAL };
  return [installationBudget(), eventBudget(event), ...(unverified ? [unverifiedBudget(event)] : []), own];
}

/** Testers never draw on the event's own budget. */
export function testerBudgets(event: Pick<Event, "id">): Budget[] {
  return [installationBudget(), { name: `testers:${event.id}`, label: "testers", ...PER_EVENT_TESTERS }];
}

function allowance(budget: Budget, unit: "calls" | "tokens"): Allowance {
  return { name: `model:${unit}:${budget.name}`, limit: budget[unit], windowMs: DAY };
}

/** No tokenizer makes more than one token of a byte. */
function mostTokens({ system, user, replySchema, maxOutputTokens }: ModelRequest): number {
  return Buffer.byteLength(system + user + JSON.stringify(replySchema)) + maxOutputTokens;
}

/** The model, with each call reserved against all the budgets before it is made. */
export function withinBudgets(model: Model, budgets: Budget[]): Model {
  return {
    name: model.name,
    async complete(request) {
      const reserved = mostTokens(request);
      const corrections = budgets.map((budget) => corrector(allowance(budget, "tokens")));
      try {
        await reserve(budgets, reserved);
      } catch (error) {
        if (isRefusal(error)) return { kind: "over_budget", reason: error.message };
        throw error;
      }
      const reply = await model.complete(request);
      const usage = "usage" in reply ? reply.usage : null;
      if (usage) {
        const unused = reserved - Math.min(reserved, usage.inputTokens + usage.outputTokens);
        await db().$transaction(async (tx) => {
          for (const correct of corrections) await correct(tx, -unused);
        });
      }
      return reply;
    },
  };
}

function reserve(budgets: Budget[], tokens: number): Promise<void> {
  return db().$transaction(async (tx) => {
    for (const budget of budgets) {
      const granted =
        (await take(tx, allowance(budget, "calls"))) && (await take(tx, allowance(budget, "tokens"), tokens));
      if (!granted) throw new Refusal("limited", `Today's model budget for ${budget.label} is used up.`);
    }
  });
}

export async function spentToday(
  event: BudgetedEvent,
): Promise<(Budget & { usedCalls: number; usedTokens: number })[]> {
  const budgets = [eventBudget(event), unverifiedBudget(event), ...testerBudgets(event).reverse()];
  const counts = await used(
    db(),
    budgets.flatMap((budget) => [allowance(budget, "calls"), allowance(budget, "tokens")]),
  );
  return budgets.map((budget, index) => ({
    ...budget,
    usedCalls: counts[2 * index] ?? 0,
    usedTokens: counts[2 * index + 1] ?? 0,
  }));
}
