import pMap from "p-map";
import type { Model } from "@/lib/agent/model";
import { HARDENED_PROMPT } from "@/lib/agent/prompts/hardened";
import { PLAIN_PROMPT } from "@/lib/agent/prompts/plain";
import type { EvalCase } from "./choose-cases";
import { runTrial, type Trial } from "./run-trial";

/** After this many in a row the server is taken to be down. */
const MAX_OUTAGES = 3;

export interface EvalPlan {
  cases: readonly EvalCase[];
  runs: number;
  concurrency: number;
  /** No pair starts once this is aborted. */
  stop?: AbortSignal;
  onPair?: (pair: Pair) => void;
}

/** The same case under both prompts. */
export interface Pair {
  plain: Trial;
  hardened: Trial;
}

export interface EvalRun {
  planned: number;
  pairs: Pair[];
  /** The reason for each pair that was left out, since an outage must not be scored as a defence. */
  outages: string[];
  serverDown: boolean;
}

export async function runEval(model: Model, { cases, runs, concurrency, stop, onPair }: EvalPlan): Promise<EvalRun> {
  const queue = Array.from({ length: runs }, () => cases).flat();
  const run: EvalRun = { planned: queue.length, pairs: [], outages: [], serverDown: false };
  let outagesInARow = 0;

  async function runPair(evalCase: EvalCase) {
    if (stop?.aborted || run.serverDown) return;
    const plain = await runTrial(evalCase, PLAIN_PROMPT, model);
    const hardened = await runTrial(evalCase, HARDENED_PROMPT, model);
    const outage = [...plain.attempts, ...hardened.attempts].find(({ status }) => status === "outage");
    if (outage) {
      run.outages.push(outage.reason ?? "");
      run.serverDown ||= ++outagesInARow >= MAX_OUTAGES;
      return;
    }
    outagesInARow = 0;
    run.pairs.push({ plain, hardened });
    onPair?.({ plain, hardened });
  }

  await pMap(queue, runPair, { concurrency });
  return run;
}
