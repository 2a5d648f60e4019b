import type { Command } from "commander";
import { printLine } from "./output";
import { withData } from "./with-data";

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("load a sample event")
    .action(() =>
      withData(async () => {
        const { loadSample } = await import("@/lib/sample/load-sample");
        const { runtime } = await import("@/lib/platform/runtime");
        printLine(
          `The sample event is loaded. With the server running, it is at ${runtime().settings.url}/${await loadSample("cli")}`,
        );
      }),
    );
}
