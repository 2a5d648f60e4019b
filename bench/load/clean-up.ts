import { once } from "node:events";

/** Takes something that has to be undone at the end. */
export type Defer = (undo: () => unknown) => void;

/** Runs `work`, and then what it deferred, last first. That happens after Ctrl-C too. */
export async function withCleanUp<Result>(work: (defer: Defer) => Promise<Result>): Promise<Result> {
  const steps: (() => unknown)[] = [];
  const interrupted = once(process, "SIGINT").then(() => Promise.reject(new Error("Interrupted.")));
  try {
    return await Promise.race([work((undo) => steps.unshift(undo)), interrupted]);
  } finally {
    for (const undo of steps) await undo();
  }
}
