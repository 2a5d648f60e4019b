import { execFile } from "node:child_process";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseJson } from "@/lib/agent/parse-json";
import { log, logError } from "@/lib/platform/log";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { MINUTE } from "@/lib/platform/time";
import type { Report } from "../report/report";
import type { TesterScope } from "./try-text";

export interface CorpusRun {
  state: "idle" | "running" | "failed";
  /** Of the last run that finished. It holds nothing of any event, so all testers of the installation share it. */
  report: Report | null;
}

// Pages and actions may be bundled apart, so a module's own variable would not be one variable.
const shared = globalThis as { stagedoorReplay?: CorpusRun["state"] };

function reportFile(): string {
  return path.join(runtime().settings.dataFolder, "replay", "report.json");
}

/** Starts `stagedoor replay` in a process of its own: the server's process never leaves a layer out. */
export function startCorpusRun({ actor }: TesterScope): void {
  if (shared.stagedoorReplay === "running") throw new Refusal("limited", "A replay is already running.");
  shared.stagedoorReplay = "running";
  log("info", "A replay was started", { actor });
  replayInChild()
    .then(saveReport)
    .then(
      () => (shared.stagedoorReplay = "idle"),
      (error) => {
        shared.stagedoorReplay = "failed";
        logError("The replay failed", error);
      },
    );
}

export async function readCorpusRun(): Promise<CorpusRun> {
  const state = shared.stagedoorReplay ?? "idle";
  const saved = await readFile(reportFile(), "utf8").catch(() => "");
  return { state, report: (parseJson(saved) as Report | undefined) ?? null };
}

function replayInChild(): Promise<string> {
  const command = [path.join(runtime().packageRoot, "dist/cli.js"), "replay", "--json"];
  // It inherits no key and no database address.
  const env = { NODE_ENV: process.env.NODE_ENV, TMPDIR: process.env.TMPDIR };
  return new Promise((resolve, reject) => {
    const stop = () => child.kill();
    const child = execFile(
      process.execPath,
      command,
      { env, timeout: 15 * MINUTE, maxBuffer: Infinity },
      (error, stdout) => {
        process.off("exit", stop);
        // A breach exits with 1 and still has a report.
        if (parseJson(stdout)) resolve(stdout);
        else reject(error);
      },
    );
    process.once("exit", stop);
  });
}

async function saveReport(json: string): Promise<void> {
  const file = reportFile();
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(`${file}.new`, json);
  await rename(`${file}.new`, file);
}
