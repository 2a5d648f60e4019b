import type { Command } from "commander";
import { counted } from "@/lib/platform/format";
import { printJson, printLine, printProgress } from "./output";
import { withData } from "./with-data";

interface Options {
  event: string;
  fromScratch?: boolean;
  seconds?: string;
  seed?: string;
  dryRun?: boolean;
  json?: boolean;
}

export function addScheduleCommand(program: Command): void {
  program
    .command("schedule")
    .description("place the talks in the tray and settle clashes, moving as little as possible")
    .requiredOption("--event <slug>", "the event")
    .option("--from-scratch", "forget the times of all talks that are not pinned")
    .option("--seconds <number>", "the longest that the search may take (default: 10)")
    .option("--seed <number>", "another seed gives another schedule (default: 1)")
    .option("--dry-run", "report the result and store nothing")
    .option("--json", "print the result as JSON")
    .action((options: Options) => withData(() => schedule(options)));
}

async function schedule({ event, dryRun = false, json, ...options }: Options): Promise<void> {
  const { operatorScope } = await import("@/lib/auth/scope");
  const { changeSlots } = await import("@/lib/schedule/change-slots");
  const { runSolver } = await import("@/lib/schedule/run-solver");
  const scope = await operatorScope(event);
  let reported = 0;
  const { basis, changes, moved, unplaced, after, ending } = await runSolver(scope, options, {
    onProgress({ done }) {
      const percent = 20 * Math.floor(done * 5);
      if (percent > reported) printProgress(`Solving: ${(reported = percent)}%`);
    },
  });
  if (!dryRun && changes.length > 0) await changeSlots(scope, { changes, basis });

  if (ending === "out-of-time") printProgress("Warning: time ran out, so another run may differ. Raise --seconds.");
  if (after.clashes > 0) {
    printProgress(`Warning: ${counted(after.clashes, "clash", "clashes")} among slots that the solver may not move.`);
  }
  if (json) return printJson({ ...after, moved, ending, reasons: unplaced });
  for (const { number, title, reason } of unplaced) printLine(`Not placed: #${number} "${title}". ${reason}`);
  printLine(`${counted(after.placed, "session")} placed, ${after.unplaced} unplaced, ${moved} moved.`);
  if (after.tracks > 0)
    printLine(`${after.tidyTracks} of ${counted(after.tracks, "track")} in one room without overlap.`);
  printLine(dryRun ? "Nothing was stored." : "This is the working schedule. Nothing is public until a release.");
}
