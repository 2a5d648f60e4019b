import type { Command } from "commander";

export function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .description("compare the plain and the hardened prompt on the configured model, storing nothing")
    .option("--corpus <dir>", "attacks and honest talks (default: the corpus that ships)")
    .option("--talks <file>", "honest talks as JSONL, in place of the corpus's")
    .option("--attacks <n>", "use at most this many attacks")
    .option("--honest <n>", "use at most this many honest talks")
    .option("--runs <n>", "how often each case runs under each prompt", "1")
    .option("--minutes <n>", "start no case after this long")
    .option("--concurrency <n>", "model calls at once", "4")
    .option("--input-price <price>", "for a million input tokens")
    .option("--output-price <price>", "for a million output tokens")
    .option("--json", "print the report and every raw reply as JSON")
    .action(async (options: unknown) => (await import("./eval-action")).evaluate(options));
}
