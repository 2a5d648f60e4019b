import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type Command, InvalidArgumentError, Option } from "commander";
import { counted, formatNumber } from "@/lib/platform/format";
import { Refusal } from "@/lib/platform/refusal";
import { IMPORT_LIMITS } from "@/lib/transfer/limits";
import { describeProblem, isError, type Problem, type Question, quote } from "@/lib/transfer/problem";
import type { ImportReport } from "@/lib/transfer/report";
import { type Field, FIELD_NAMES } from "@/lib/transfer/tables/fields";
import type { DateOrder } from "@/lib/transfer/values/calendar-date";
import { printJson, printLine, printProgress } from "./output";
import { withData } from "./with-data";

type Correction = { column: string | number; field: Field | null };

interface Options {
  event: string;
  timezone?: string;
  dateOrder?: DateOrder;
  column?: Correction[];
  sheet?: string;
  speakers?: string;
  acceptChanges?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const ANSWERS: Record<Question, string> = {
  timeZone: "Pass --timezone, such as --timezone Europe/Berlin.",
  dateOrder: "Pass --date-order day-first or --date-order month-first.",
  columns: 'Pass --column "title=HEADER".',
};

const SHOWN_PROBLEMS = 20;

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("import sessions from frab, pentabarf, pretalx, Sessionize, PaperCall, CSV or xlsx")
    .argument("<file>", "its format is recognised from the content; - is standard input")
    .requiredOption("--event <slug>", "the event, which is made if it does not exist")
    .option("--timezone <zone>", "the zone of times that have no offset, such as Europe/Berlin")
    .addOption(new Option("--date-order <order>", "how to read 03/04/2027").choices(["day-first", "month-first"]))
    .option(
      "--column <field=header>",
      "correct the guess for one column, named by header or number; repeatable",
      addCorrection,
    )
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--speakers <file>", "a list of speakers, for their addresses and biographies")
    .option("--accept-changes", "apply entries that changed since the last import")
    .option("--dry-run", "report, and store nothing")
    .option("--json", "print the report as JSON")
    .action((file: string, options: Options) => withData(() => runImport(file, options)));
}

function addCorrection(value: string, earlier: Correction[] = []): Correction[] {
  const [, name, column] = /^(\w+)=(.+)$/s.exec(value) ?? [];
  const field = name === "none" ? null : FIELD_NAMES.find((known) => known === name);
  if (field === undefined || !column)
    throw new InvalidArgumentError(`Write FIELD=HEADER, where FIELD is one of ${FIELD_NAMES.join(", ")} or none.`);
  return [...earlier, { field, column: /^\d+$/.test(column) ? Number(column) : column }];
}

/** Stops one byte past the limit, which is enough for the file to be refused. */
async function readBytes(file: string): Promise<Buffer> {
  try {
    return await buffer(
      createReadStream(file, { end: IMPORT_LIMITS.bytes, highWaterMark: 1 << 20, ...(file === "-" && { fd: 0 }) }),
    );
  } catch (cause) {
    throw new Refusal("missing", `Cannot read ${file} (${(cause as NodeJS.ErrnoException).code}).`);
  }
}

async function runImport(file: string, options: Options): Promise<void> {
  const { importAsOperator } = await import("@/lib/transfer/import-as-operator");
  const report = await importAsOperator(options.event, await readBytes(file), {
    timeZone: options.timezone,
    dateOrder: options.dateOrder,
    columns: options.column,
    sheet: options.sheet,
    speakerFile: options.speakers ? await readBytes(options.speakers) : undefined,
    accept: options.acceptChanges ? "all" : [],
    dryRun: options.dryRun,
    onProgress: (done, total) =>
      process.stderr.isTTY && printProgress(`${formatNumber(done)} of ${formatNumber(total)}`),
  });
  const [first, ...otherErrors] = report.problems.filter(isError);
  if (first) {
    printProblems(otherErrors.map(explain), "stagedoor: ");
    throw new Refusal("invalid", `${explain(first)} Nothing was imported.`);
  }
  const warnings = [
    ...report.differences.filter(({ accepted }) => !accepted).map(describeDifference),
    ...report.problems.map(describeProblem),
  ];
  if (options.json) {
    const {
      format,
      imported,
      entries,
      scheduled,
      created,
      duplicates,
      conflicts,
      breaks,
      rooms,
      speakers,
      held,
      calendar,
      cost,
    } = report;
    const columns = report.table?.columns.map(({ header, field }) => ({ header, field }));
    const counts = {
      entries,
      scheduled,
      created,
      duplicates,
      conflicts,
      changed: report.differences.length,
      held,
      breaks,
      rooms,
      speakers,
    };
    return printJson({ format, imported, ...counts, timeZone: calendar.timeZone, cost, columns, warnings });
  }
  printProblems(warnings, "Warning: ");
  printSummary(report);
}

function explain(problem: Problem): string {
  return describeProblem(problem) + (problem.question ? ` ${ANSWERS[problem.question]}` : "");
}

function describeDifference({ where, title, fields }: ImportReport["differences"][number]): string {
  const what = fields.map(({ label }) => label.toLowerCase()).join(", ");
  return `${where}: ${quote(title)} has changed (${what}). It stays as it was until you pass --accept-changes.`;
}

function printProblems(lines: string[], prefix: string): void {
  for (const line of lines.slice(0, SHOWN_PROBLEMS)) printProgress(prefix + line);
  if (lines.length > SHOWN_PROBLEMS) printProgress(`${prefix}and ${formatNumber(lines.length - SHOWN_PROBLEMS)} more.`);
}

function printSummary({
  format,
  imported,
  entries,
  scheduled,
  created,
  duplicates,
  conflicts,
  held,
  table,
  cost,
}: ImportReport): void {
  printLine(`${format}: ${counted(entries, "entry", "entries")}, ${formatNumber(scheduled)} with a time.`);
  const mapped = table?.columns.flatMap(({ header, field }) => (field ? `${field}=${quote(header)}` : []));
  if (mapped) printLine(`Columns: ${mapped.join(", ")}`);
  const outcome = [
    counted(created, "new proposal"),
    counted(duplicates, "duplicate"),
    counted(conflicts, "conflict"),
    `${formatNumber(held)} held`,
  ];
  printLine(`${imported ? "Imported" : "Would import"}: ${outcome.join(", ")}.`);
  if (cost) {
    const over =
      cost.affordable < cost.calls
        ? ` Today's budget covers ${formatNumber(cost.affordable)}; the other cards will be extracts.`
        : "";
    printLine(
      `Cards take ${counted(cost.calls, "call")} to ${cost.model}, about ${counted(cost.tokens, "token")}.${over}`,
    );
  }
}
