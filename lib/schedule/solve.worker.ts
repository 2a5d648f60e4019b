import { parentPort, workerData } from "node:worker_threads";
import { solve } from "@/lib/solver/solve";
import type { SolverJob, SolverMessage } from "./run-solver";

const MILLISECONDS_BETWEEN_REPORTS = 150;

const { problem, options, cancelled } = workerData as SolverJob;
const send = (message: SolverMessage): void => parentPort?.postMessage(message);

let nextReport = 0;
const solution = solve(problem, {
  ...options,
  // This thread never yields, so it could not receive a message: it reads shared memory.
  isCancelled: () => Atomics.load(cancelled, 0) === 1,
  onProgress(progress) {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
    send({ progress });
  },
});
send({ solution });
