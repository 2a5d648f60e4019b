import type { Command } from "commander";
import type { ChainHead } from "@/lib/backup/back-up";
import { printLine, printProgress } from "./output";
import { withData } from "./with-data";

function printHeads(heads: ChainHead[]): void {
  for (const { slug, ledgerLength, ledgerHead } of heads)
    printLine(`${slug}: ${ledgerLength} entries, head ${ledgerHead}`);
}

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("write everything to one file, and print each ledger's head")
    .argument("<file>")
    .action((file: string) =>
      withData(async () => {
        const { backUp } = await import("@/lib/backup/back-up");
        printHeads(await backUp(file));
        printProgress(`Wrote ${file}. Keep the heads elsewhere, for \`stagedoor verify --head\`.`);
      }),
    );
  program
    .command("restore")
    .description("fill an empty, stopped installation from a backup")
    .argument("<file>")
    .action((file: string) =>
      withData(async () => {
        const { restore } = await import("@/lib/backup/restore");
        printHeads(await restore(file));
        printProgress(
          "Restored. Sign-ins, API tokens, mandates and waiting approvals are void, and queued mail is paused.",
        );
      }),
    );
}
