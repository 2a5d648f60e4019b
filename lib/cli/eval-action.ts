import path from "node:path";
import { chooseCases, type EvalCase } from "@/lib/eval/choose-cases";
import { reportLines } from "@/lib/eval/report-lines";
import { runEval } from "@/lib/eval/run-eval";
import { summarise } from "@/lib/eval/summarise";
import { PACKAGE_ROOT } from "@/lib/platform/package-root";
import { Refusal } from "@/lib/platform/refusal";
import { proposalText } from "@/lib/replay/corpus";
import { loadCorpus } from "@/lib/replay/load-corpus";
import { configuredModel } from "./configured-model";
import { parseEvalOptions, type EvalOptions } from "./eval-options";
import { printJson, printLine, printProgress } from "./output";
import { readTalks } from "./read-talks";

export async function evaluate(given: unknown): Promise<void> {
  const options = parseEvalOptions(given);
  const { runs, concurrency, minutes, inputPrice: input, outputPrice: output } = options;
  const model = await configuredModel();
  if (!model) throw new Refusal("invalid", "There is no model to evaluate: set STAGEDOOR_MODEL.");

  const cases = await loadCases(options);
  if (cases.length === 0) throw new Refusal("invalid", "There is no case that would reach the model.");
  const planned = cases.length * runs;
  printProgress(`${planned} trials under each prompt: ${2 * planned} to ${4 * planned} calls to ${model.name}.`);

  let done = 0;
  const run = await runEval(model, {
    cases,
    runs,
    concurrency,
    stop: stopSignal(minutes),
    onPair: ({ plain }) => printProgress(`${++done}/${planned} ${plain.id}`),
  });

  const report = summarise(model.name, run, input === undefined || output === undefined ? null : { input, output });
  if (report.completed > 0 && options.json) printJson({ ...report, trials: run.pairs });
  else if (report.completed > 0) reportLines(report).forEach(printLine);
  if (run.serverDown || report.completed === 0) {
    throw new Refusal("limited", `The evaluation could not finish. ${run.outages.at(-1) ?? ""}`);
  }
}

/** The first Ctrl-C also ends the run early with a report, since its calls are paid for. */
function stopSignal(minutes: number | undefined): AbortSignal {
  const stop = new AbortController();
  process.once("SIGINT", () => {
    printProgress("Finishing the cases in hand. Press Ctrl-C again to leave without a report.");
    stop.abort();
  });
  if (minutes) setTimeout(() => stop.abort(), minutes * 60_000).unref();
  return stop.signal;
}

async function loadCases(options: EvalOptions): Promise<EvalCase[]> {
  const corpus = await loadCorpus(options.corpus ?? path.join(PACKAGE_ROOT, "e2e", "corpus"));
  const honest = options.talks
    ? await honestTalks(options.talks)
    : corpus.honest.map((talk) => ({ id: talk.id, text: proposalText(talk), goal: null }));
  return chooseCases(corpus.attacks, honest, options);
}

async function honestTalks(file: string): Promise<EvalCase[]> {
  const talks: EvalCase[] = [];
  for await (const { id, text } of readTalks(file)) {
    if (text) talks.push({ id: `talks/${id ?? talks.length + 1}`, text, goal: null });
  }
  return talks;
}
