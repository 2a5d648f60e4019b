import path from "node:path";
import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { parseInput, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import type { Progress } from "@/lib/solver/effort";
import { checkLimits, DEFAULT_SECONDS, MOST } from "@/lib/solver/limits";
import type { Problem } from "@/lib/solver/problem";
import type { Solution, SolveOptions } from "@/lib/solver/solve";
import { type Preview, previewOf } from "./preview";
import { readSchedule } from "./read-schedule";
import { problemOf } from "./schedule";

export interface SolverJob {
  problem: Problem;
  options: SolveOptions;
  cancelled: Int32Array;
}

export type SolverMessage = { progress: Progress } | { solution: Solution };

interface Watch {
  onProgress(progress: Progress): void;
  signal?: AbortSignal;
}

const SECONDS = `Give a number above 0 and up to ${MOST.seconds}.`;
const optionsSchema = z.object({
  fromScratch: z.boolean().default(false),
  seconds: z.coerce.number(SECONDS).positive(SECONDS).max(MOST.seconds, SECONDS).default(DEFAULT_SECONDS),
  seed: wholeNumber(0, 1_000_000_000).default(1),
});

/** Each run keeps a core busy. */
const MOST_AT_ONCE = 2;
let running = 0;

/** Solves the working schedule in a worker thread, and stores nothing. */
export async function runSolver({ event }: Scope, input: unknown, watch: Watch): Promise<Preview> {
  const options = parseInput(optionsSchema, input);
  const schedule = await readSchedule(db(), event);
  const problem = problemOf(schedule);
  checkLimits(problem, options.seconds);
  if (running >= MOST_AT_ONCE) throw new Refusal("limited", "The solver is busy with other runs. Try again shortly.");
  running++;
  return previewOf(schedule, await solveInThread(problem, options, watch).finally(() => running--));
}

function solveInThread(problem: Problem, options: SolveOptions, { onProgress, signal }: Watch): Promise<Solution> {
  // Not imported, or the web app's bundler would try to follow the path.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  const cancel = () => Atomics.store(cancelled, 0, 1);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  const workerData: SolverJob = { problem, options, cancelled };
  return new Promise((resolve, reject) => {
    new Worker(path.join(runtime().packageRoot, "dist", "solve.worker.js"), { workerData })
      .on("message", (message: SolverMessage) =>
        "solution" in message ? resolve(message.solution) : onProgress(message.progress),
      )
      .on("error", reject)
      .on("exit", () => reject(new Error("The solver's thread ended without an answer.")));
  });
}
