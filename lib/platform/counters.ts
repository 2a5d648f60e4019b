import type { Queries } from "./database/types";
import { MINUTE } from "./time";

/** At most `limit` within each window. Windows are aligned to UTC, so a day's starts at midnight UTC. */
export interface Allowance {
  name: string;
  limit: number;
  windowMs: number;
}

function currentWindow({ name, windowMs }: Omit<Allowance, "limit">): { key: string; endMinute: number } {
  const index = Math.floor(Date.now() / windowMs);
  return { key: `${name}@${index}`, endMinute: Math.ceil(((index + 1) * windowMs) / MINUTE) };
}

/** Takes `amount` if all of it is left. One conditional statement, so it is exact across processes. */
export async function take(queries: Queries, allowance: Allowance, amount = 1): Promise<boolean> {
  if (!(amount <= allowance.limit)) return false;
  const { key, endMinute } = currentWindow(allowance);
  const changed = await queries.$executeRaw`
    INSERT INTO "Counter" ("key", "used", "endMinute") VALUES (${key}, ${amount}, ${endMinute})
    ON CONFLICT ("key") DO UPDATE SET "used" = "Counter"."used" + ${amount}
    WHERE "Counter"."used" <= ${allowance.limit - amount}`;
  return changed === 1;
}

/** Returns a function that corrects what was just taken, in the same window however much later it is called. */
export function corrector(allowance: Allowance): (queries: Queries, difference: number) => Promise<unknown> {
  const { key } = currentWindow(allowance);
  return (queries, difference) =>
    queries.counter.updateMany({ where: { key }, data: { used: { increment: difference } } });
}

export async function used(queries: Queries, allowances: Omit<Allowance, "limit">[]): Promise<number[]> {
  const keys = allowances.map((allowance) => currentWindow(allowance).key);
  const rows = await queries.counter.findMany({ where: { key: { in: keys } } });
  return keys.map((key) => rows.find((row) => row.key === key)?.used ?? 0);
}

export async function dropEndedCounters(queries: Queries): Promise<void> {
  await queries.counter.deleteMany({ where: { endMinute: { lt: Math.floor(Date.now() / MINUTE) } } });
}
