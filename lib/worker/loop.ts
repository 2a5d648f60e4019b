import { setImmediate } from "node:timers/promises";
import { logError } from "@/lib/platform/log";

export interface Loop {
  wake(): void;
  /** Resolves when the steps under way have ended. */
  stop(): Promise<void>;
}

interface LoopOptions {
  name: string;
  /** Does one piece of work, or returns false if there is none. */
  step: () => Promise<boolean>;
  /** How many steps may run at once. */
  lanes: number;
  pollMs: number;
}

export function startLoop({ name, step, lanes, pollMs }: LoopOptions): Loop {
  const running = new Set<Promise<void>>();
  let stopped = false;

  async function drain(): Promise<void> {
    // Queries on SQLite never leave the event loop, so without these turns a backlog would starve requests.
    await setImmediate();
    while (!stopped && (await step())) {
      wake();
      await setImmediate();
    }
  }

  function wake(): void {
    if (stopped || running.size >= lanes) return;
    const lane: Promise<void> = drain()
      .catch((error) => logError("Background work failed and will be tried again", error, { loop: name }))
      .finally(() => running.delete(lane));
    running.add(lane);
  }

  const timer = setInterval(wake, pollMs);
  wake();
  return {
    wake,
    async stop() {
      stopped = true;
      clearInterval(timer);
      await Promise.all(running);
    },
  };
}
