import type { Command } from "commander";
import { outputWanted, printJson, printProgress } from "./output";

const CALLS_AT_ONCE = 4;

export function addCardCommand(program: Command): void {
  program
    .command("card")
    .description("draft a card for each proposal with the default policy, storing nothing")
    .argument("<file>", "JSONL with {id, title, abstract} on each line, or - for standard input")
    .action(writeCards);
}

async function writeCards(file: string): Promise<void> {
  const [{ pMapIterable }, { cardLine }, { configuredModel }, { readTalks }] = await Promise.all([
    import("p-map"),
    import("./card-line"),
    import("./configured-model"),
    import("./read-talks"),
  ]);
  const model = await configuredModel();
  const lines = pMapIterable(readTalks(file), (talk) => cardLine(talk, model), { concurrency: CALLS_AT_ONCE });
  const outages = new Set<string>();
  for await (const { line, outage } of lines) {
    printJson(line);
    // The line only says "fallback", which would hide a wrong key or address.
    if (outage && !outages.has(outage)) printProgress(`${outage} Using the extractive writer instead.`);
    if (outage) outages.add(outage);
    if (!(await outputWanted())) return;
  }
}
