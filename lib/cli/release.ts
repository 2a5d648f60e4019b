import type { Command } from "commander";
import { counted } from "@/lib/platform/format";
import { Refusal } from "@/lib/platform/refusal";
import { printLine, printProgress } from "./output";
import { withData } from "./with-data";

const LISTED_CLASHES = 20;

interface Options {
  event: string;
  name?: string;
  includeUnannounced?: boolean;
}

export function addReleaseCommand(program: Command): void {
  program
    .command("release")
    .description("publish the working schedule")
    .requiredOption("--event <slug>", "the event")
    .option("--name <name>", "the release's public name")
    .option("--include-unannounced", "publish accepted talks whose speakers have not been told")
    .action((options: Options) => withData(() => release(options)));
}

async function release({ event, name, includeUnannounced = false }: Options): Promise<void> {
  const { operatorScope } = await import("@/lib/auth/scope");
  const { planRelease, publishRelease } = await import("@/lib/releases/publish-release");
  const { releaseClashes } = await import("@/lib/releases/release-clashes");
  const { db, runtime } = await import("@/lib/platform/runtime");
  const scope = await operatorScope(event);
  const { snapshot, fingerprint, unannounced } = await planRelease(db(), scope.event);
  if (unannounced.length > 0 && !includeUnannounced) {
    const talks = counted(unannounced.length, "accepted talk");
    throw new Refusal(
      "invalid",
      `The speakers of ${talks} have not been told. Tell them, or pass --include-unannounced.`,
    );
  }
  const released = await publishRelease(scope, { fingerprint, name, confirmUnannounced: includeUnannounced });
  for (const { number, withheld } of snapshot.sessions) {
    if (withheld.length > 0)
      printProgress(`Warning: proposal ${number} has held text, which stays out until it is cleared.`);
  }
  const clashes = await releaseClashes(scope);
  for (const { session, place, problem } of clashes.slice(0, LISTED_CLASHES))
    printProgress(`Warning: proposal ${session.number} has a clash ${place}. ${problem}`);
  if (clashes.length > LISTED_CLASHES)
    printProgress(`Warning: ${counted(clashes.length, "clash", "clashes")} in all. The Release page lists them.`);
  if (released.drafts > 0)
    printProgress(`Drafted ${counted(released.drafts, "mail")} to speakers whose slot moved. Nothing has been sent.`);
  printLine(
    `Released ${released.name} with ${counted(snapshot.sessions.length, "session")}: ${runtime().settings.url}/${event}/agenda`,
  );
}
