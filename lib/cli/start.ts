import type { Command } from "commander";
import { configuredModel } from "./configured-model";
import { printLine } from "./output";

const SHUTDOWN_GRACE_MS = 8_000;

export function addStartCommand(program: Command): void {
  program
    .command("start")
    .description("run the server and its worker")
    .option("--dev", "reload pages as their code changes (in a checkout)")
    .action(({ dev = false }) => serve(dev));
}

export async function serve(development: boolean): Promise<void> {
  Object.assign(process.env, { NODE_ENV: development ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { openRuntime } = await import("@/lib/platform/open-runtime");
  const { startServer } = await import("@/lib/server/start-server");
  const { markRunning } = await import("@/lib/platform/running-servers");
  const { startWorker } = await import("@/lib/worker/start-worker");
  const { administratorEmail, makeSetupLink } = await import("@/lib/auth/set-up");

  const { settings, db } = await openRuntime();
  const setupLink = (await administratorEmail()) ? null : await makeSetupLink();
  const model = await configuredModel();
  const server = await startServer(development);
  markRunning(settings.dataFolder);
  const stopWorker = startWorker(model);
  printLine(`Stagedoor is running at ${settings.url}. Cards are drafted by ${model?.name ?? "the extractive writer"}.`);
  if (setupLink) printLine(`Set it up with this one-time link: ${setupLink}`);

  const shutDown = async (): Promise<void> => {
    // What is cut off here is taken up again after its lease runs out.
    setTimeout(() => process.exit(0), SHUTDOWN_GRACE_MS);
    await Promise.all([new Promise((closed) => server.close(closed)), stopWorker()]);
    await db.$disconnect();
    process.exit(0);
  };
  process.once("SIGTERM", shutDown).once("SIGINT", shutDown);
}
