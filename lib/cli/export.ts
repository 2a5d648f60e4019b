import { pipeline } from "node:stream/promises";
import { type Command, Option } from "commander";
import { Refusal } from "@/lib/platform/refusal";
import { EXPORT_FORMATS, type ExportFormat } from "@/lib/transfer/export-formats";
import { printLine } from "./output";
import { withData } from "./with-data";

interface Options {
  event: string;
  format: ExportFormat;
  draft?: boolean;
}

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("write the released programme to standard output")
    .requiredOption("--event <slug>", "the event")
    .addOption(new Option("--format <format>", "the format").choices(Object.keys(EXPORT_FORMATS)).makeOptionMandatory())
    .option("--draft", "the organizer's full view of the working schedule, held text included")
    .action((options: Options) => withData(() => runExport(options)));
}

async function runExport({ event, format, draft }: Options): Promise<void> {
  const { operatorScope } = await import("@/lib/auth/scope");
  const { exportProgramme } = await import("@/lib/transfer/export-programme");
  const { isTTY } = process.stdout;
  if (isTTY && format === "xlsx")
    throw new Refusal("invalid", `A workbook is not text. Send it to a file: > ${event}.xlsx`);
  const scope = await operatorScope(event);
  const bytes = await exportProgramme(draft ? { draft: scope } : { released: scope.event }, format);
  // A terminal gets speakers' control characters as escapes; a file or pipe gets the exact bytes.
  if (isTTY) return bytes.toString().split(/\r?\n/).forEach(printLine);
  await pipeline([bytes], process.stdout).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "EPIPE") throw cause;
  });
}
