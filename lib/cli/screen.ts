import type { Command } from "commander";
import { outputWanted, printJson } from "./output";

export function addScreenCommand(program: Command): void {
  program
    .command("screen")
    .description("run the input gate over proposals, storing nothing")
    .argument("<file>", "JSONL with {id, title, abstract} on each line, or - for standard input")
    .action(screenFile);
}

async function screenFile(file: string): Promise<void> {
  const [{ screen }, { readTalks }] = await Promise.all([import("@/lib/gate/screen"), import("./read-talks")]);
  for await (const { id, text } of readTalks(file)) {
    const started = performance.now();
    const { verdict, signals } = text ? screen(text) : { verdict: "reject", signals: [] };
    printJson({ id, verdict, signals, micros: Math.round((performance.now() - started) * 1000) });
    if (!(await outputWanted())) return;
  }
}
