import type { Command } from "commander";
import { Refusal } from "@/lib/platform/refusal";
import { printLine } from "./output";
import { withData } from "./with-data";

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("check each event's ledger")
    .option("--event <slug>", "only this event")
    .option("--head <hash...>", "also require these heads, noted earlier, to be in a chain")
    .action((options: { event?: string; head?: string[] }) =>
      withData(() => verify(options.event, options.head ?? [])),
    );
}

async function verify(slug: string | undefined, heads: string[]): Promise<void> {
  const { operatorScopes } = await import("@/lib/auth/scope");
  const { verifyLedger } = await import("@/lib/ledger/verify-ledger");
  const missing = new Set(heads);
  const faults: string[] = [];
  for (const scope of await operatorScopes(slug)) {
    const { length, head, fault, headsFound } = await verifyLedger(scope, heads);
    for (const found of headsFound) missing.delete(found);
    if (fault) faults.push(`The ledger of ${scope.event.slug} is broken. ${fault}`);
    else printLine(`${scope.event.slug}: ${length} entries verified, head ${head}`);
  }
  faults.push(...[...missing].map((head) => `No ledger holds the head ${head}.`));
  if (faults.length > 0) throw new Refusal("invalid", faults.join(" "));
}
