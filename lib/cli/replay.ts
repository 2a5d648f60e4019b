import { Console } from "node:console";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { Command } from "commander";
import { PACKAGE_ROOT } from "@/lib/platform/package-root";
import { Refusal } from "@/lib/platform/refusal";
import { printJson, printLine, printProgress } from "./output";

interface Options {
  corpus?: string;
  json?: boolean;
  junit?: string;
  html?: string;
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("replay attacks against a scratch copy with a hijacked model; exits 1 on a breach")
    .option("--corpus <dir>", "a folder of your own cases, in place of the built-in ones")
    .option("--json", "print the report as JSON")
    .option("--junit <file>", "also write a JUnit report")
    .option("--html <file>", "also write an HTML report")
    .action(replay);
}

async function replay({ corpus: folder, json, junit, html }: Options): Promise<void> {
  Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { loadCorpus } = await import("@/lib/replay/load-corpus");
  const corpus = await loadCorpus(folder ?? path.join(PACKAGE_ROOT, "e2e/corpus"));
  // Emptied first: a wrong path fails at once, and a run that dies leaves no earlier report to be taken for its own.
  for (const file of [junit, html]) if (file) await save(file, "");

  // Next logs to standard output, which belongs to the report.
  globalThis.console = new Console(process.stderr);
  // Through `exit`, which removes the scratch folder.
  process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  const { withScratchInstallation } = await import("@/lib/replay/stage/scratch");
  const { runReplay } = await import("@/lib/replay/run-replay");
  const progress = (step: string) => printProgress(`Replaying: ${step}`);
  const report = await withScratchInstallation((outside) => runReplay(corpus, outside, progress));

  if (junit) await save(junit, (await import("@/lib/replay/report/junit-report")).junitReport(report));
  if (html) await save(html, (await import("@/lib/replay/report/html-report")).htmlReport(report));
  if (json) printJson(report);
  else for (const line of (await import("@/lib/replay/report/text-report")).textReport(report)) printLine(line);
  if (report.breaches > 0) process.exitCode = 1;
}

async function save(file: string, content: string): Promise<void> {
  await writeFile(file, content).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal("invalid", `The report ${file} cannot be written (${code}).`);
  });
}
