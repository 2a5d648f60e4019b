import { setTimeout } from "node:timers/promises";

/** Waits for `done`, and throws if `what` has not happened in time. */
export async function until(what: string, seconds: number, done: () => boolean | Promise<boolean>): Promise<void> {
  const end = performance.now() + seconds * 1000;
  while (!(await done())) {
    if (performance.now() > end) throw new Error(`Waited ${seconds} s in vain until ${what}.`);
    await setTimeout(200);
  }
}
