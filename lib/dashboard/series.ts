import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { proposalsOf } from "@/lib/proposals/find-proposal";

const MOST_BARS = 45;
const FEWEST_BARS = 14;
const SPEND_DAYS = 14;

/** A calendar date (YYYY-MM-DD), some days on. */
function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export interface Arrivals {
  /** How many days each bar covers. */
  days: number;
  bars: { from: string; count: number }[];
}

/** Proposals by the day on which they arrived, in the event's zone. A long call is counted in whole weeks. */
export async function readArrivals(scope: Scope): Promise<Arrivals> {
  const proposals = await db().proposal.findMany({ where: proposalsOf(scope), select: { createdAt: true } });
  if (proposals.length === 0) return { days: 1, bars: [] };
  // Sweden writes dates as ISO does.
  const calendar = new Intl.DateTimeFormat("sv-SE", { timeZone: scope.event.timeZone });
  const dates = proposals.map(({ createdAt }) => calendar.format(createdAt)).sort();
  const [first, last] = [dates[0]!, dates.at(-1)!];
  const span = (Date.parse(last) - Date.parse(first)) / DAY + 1;
  const days = span <= MOST_BARS ? 1 : 7 * Math.ceil(span / 7 / MOST_BARS);
  const start = span < FEWEST_BARS ? addDays(last, 1 - FEWEST_BARS) : first;
  const length = Math.ceil(Math.max(span, FEWEST_BARS) / days);
  const bars = Array.from({ length }, (_, index) => ({ from: addDays(start, index * days), count: 0 }));
  for (const date of dates) bars[Math.floor((Date.parse(date) - Date.parse(start)) / DAY / days)]!.count++;
  return { days, bars };
}

export interface Spend {
  calls: number;
  tokens: number;
  /** The last two weeks, in UTC days as the budgets count them. */
  days: { date: string; calls: number; tokens: number }[];
}

/** Every model call that the ledger holds, retries included. */
export async function readSpend({ event }: Scope): Promise<Spend> {
  const rows = await db().$queryRaw<{ date: string; calls: number | bigint; tokens: number | bigint | null }[]>`
    SELECT SUBSTR(CAST("at" AS TEXT), 1, 10) AS date, COUNT(*) AS calls,
      SUM(CAST(facts ->> 'inputTokens' AS INTEGER) + CAST(facts ->> 'outputTokens' AS INTEGER)) AS tokens
    FROM "LedgerEntry" WHERE "eventId" = ${event.id} AND kind = 'generation' GROUP BY 1`;
  const all = rows.map(({ date, calls, tokens }) => ({ date, calls: Number(calls), tokens: Number(tokens) }));
  const today = new Date().toISOString().slice(0, 10);
  const dates = Array.from({ length: SPEND_DAYS }, (_, index) => addDays(today, index + 1 - SPEND_DAYS));
  return {
    calls: all.reduce((sum, { calls }) => sum + calls, 0),
    tokens: all.reduce((sum, { tokens }) => sum + tokens, 0),
    days: dates.map((date) => all.find((day) => day.date === date) ?? { date, calls: 0, tokens: 0 }),
  };
}
