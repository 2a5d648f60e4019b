import { cpuMs, memoryMb } from "../load/process-use";
import { type Load, runLoad, type Timing } from "../load/run-load";
import { until } from "../load/until";
import { type Row, ROWS, type System } from "./system";

const MOST_READS = 100_000;
/** Few enough that both rows of submissions stay under the daily cap on receipts. */
const MOST_WRITES = 900;
const WARM_UP_SHARE = 0.5;

export interface Result extends Timing {
  /** For one operation, with the background work that it caused. */
  cpuMs: number;
  memoryMb: number;
}

/** Warms a row up and times it. Throws if an answer is wrong, or if an acknowledged write is not in the database. */
export async function measure(system: System, row: Row, { connections, seconds }: Omit<Load, "most">): Promise<Result> {
  const kind = ROWS[row];
  const writes = "writes" in kind ? kind.writes : null;
  const most = writes ? MOST_WRITES : MOST_READS;
  const stored = async (): Promise<number> => (writes ? system.count(writes) : 0);
  const settle = (): Promise<void> => until(`${system.name} is idle`, 600, system.isIdle);
  let done = 0;
  const operation = (): Promise<unknown> => system.operations[row](done++);

  const before = await stored();
  // Alone at first, so that a cache is filled once.
  await operation();
  await runLoad(operation, { connections, seconds: seconds * WARM_UP_SHARE, most: most * WARM_UP_SHARE });
  await settle();
  const cpuBefore = cpuMs(system.pids);
  const timing = await runLoad(operation, { connections, seconds, most });
  const memory = memoryMb(system.pids);
  await settle();
  const cpu = cpuMs(system.pids) - cpuBefore;
  const added = (await stored()) - before;
  if (writes && added !== done) throw new Error(`${system.name} acknowledged ${done} ${writes} and stored ${added}.`);
  return { ...timing, cpuMs: cpu / timing.count, memoryMb: memory };
}
