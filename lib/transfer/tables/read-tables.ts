import type { Source } from "../formats/source";
import { IMPORT_LIMITS, refuse, refuseTooMany } from "../limits";
import { error, type Problem, quote, quoteSome, warning } from "../problem";
import type { Field, Mapping } from "./fields";
import { findHeader } from "./find-header";
import { foldHeader, guessColumns } from "./guess-columns";
import { type MappedTable, readPeople, readRows } from "./read-rows";
import { isBlank, type Table } from "./table";

export interface TableChoices {
  sheet?: string;
  /** Corrections to the guess. A column is named by its header, or by its number from 1. */
  columns?: { column: string | number; field: Field | null }[];
}

/** The mapping that was used, to be shown and corrected. */
export interface Columns {
  sheets: string[];
  sheet: string;
  columns: { header: string; example: string; field: Field | null }[];
}

type Sheet = MappedTable & { name: string; score: number };

export function readTables(
  tables: Table[],
  kind: "CSV" | "xlsx" | "JSON",
  choices: TableChoices,
): Source & { table: Columns } {
  const sheets = tables
    .filter((table) => !table.rows.every(isBlank))
    .map((table) => toSheet(table, kind, tables.length > 1));
  const main = chooseSheet(sheets, choices.sheet);
  const mapping = corrected(main, choices.columns ?? []);
  const problems: Problem[] = [];
  const table = {
    sheets: sheets.map((sheet) => sheet.name),
    sheet: main.name,
    columns: main.headers.map((header, column) => ({
      header,
      example:
        main.rows
          .find((row) => row[column])
          ?.[column]?.slice(0, 80)
          .toWellFormed() ?? "",
      field: mapping[column] ?? null,
    })),
  };
  const format = `${makerOf(main.headers)}${kind === "JSON" ? "JSON list" : kind}`;

  if (isSpeakerList(mapping, main.headers))
    return { format: `${format} of speakers`, table, entries: [], people: readPeople({ ...main, mapping }) };
  if (!mapping.includes("title")) {
    const message = `No column looks like the title. The columns are ${quoteSome(main.headers)}: choose one.`;
    return { format, table, entries: [], problems: [error("", message, "columns")] };
  }

  // A workbook may have a sheet for each day, and one for the speakers.
  const others = choices.sheet ? [] : sheets.filter((sheet) => sheet !== main);
  const alike = others.filter((sheet) => sheet.headers.join() === main.headers.join());
  const speakerLists = sheets.filter((sheet) => sheet !== main && isSpeakerList(sheet.mapping, sheet.headers));
  const unread = others.filter((sheet) => !alike.includes(sheet) && !speakerLists.includes(sheet));
  if (unread.length > 0) {
    problems.push(
      warning(
        "",
        `Sessions were read from the sheet ${quote(main.name)}, and not from ${quoteSome(unread.map((sheet) => sheet.name))}.`,
      ),
    );
  }
  const unused = table.columns
    .filter((column) => !column.field && column.example)
    .map((column) => column.header || "(no header)");
  if (unused.length > 0) problems.push(warning("", `These columns are left out: ${quoteSome(unused)}.`));

  const entries = sheets
    .filter((sheet) => sheet === main || alike.includes(sheet))
    .flatMap((sheet) => readRows({ ...sheet, mapping }, problems));
  return { format, table, entries, people: speakerLists.flatMap(readPeople), problems };
}

function toSheet({ name, rows }: Table, kind: string, oneOfSeveral: boolean): Sheet {
  const { index, score } = findHeader(kind === "JSON" ? rows.slice(0, 1) : rows);
  const headers = rows[index] ?? [];
  if (headers.length > IMPORT_LIMITS.columns) refuseTooMany("columns", IMPORT_LIMITS.columns);
  const body = rows.slice(index + 1);
  if (body.length * headers.length > IMPORT_LIMITS.parts) refuseTooMany("cells");
  const locate = (row: number): string =>
    kind === "JSON" ? `entry ${row + 1}` : `${oneOfSeveral ? `sheet ${quote(name)}, ` : ""}row ${index + row + 2}`;
  return { name, score, headers, rows: body, mapping: guessColumns(headers), locate };
}

function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  if (sheets.length === 0) refuse("The file is empty.");
  if (name) {
    const names = quoteSome(sheets.map((sheet) => sheet.name));
    return (
      sheets.find((sheet) => sheet.name === name) ??
      refuse(`There is no sheet ${quote(name)}. The sheets are ${names}.`)
    );
  }
  const worth = (sheet: Sheet): number =>
    sheet.score + (sheet.mapping.includes("title") && sheet.rows.length > 0 ? 100 : 0);
  return sheets.reduce((best, sheet) => (worth(sheet) > worth(best) ? sheet : best));
}

/** A correction takes its field away from the column that was guessed. */
function corrected({ headers, mapping }: Sheet, corrections: NonNullable<TableChoices["columns"]>): Mapping {
  const result = mapping.map((field) => (corrections.some((correction) => correction.field === field) ? null : field));
  const folded = headers.map(foldHeader);
  for (const { column, field } of corrections) {
    const index = typeof column === "number" ? column - 1 : folded.indexOf(foldHeader(column));
    if (!(index in headers))
      refuse(`There is no column ${quote(String(column))}. The columns are ${quoteSome(headers)}.`);
    result[index] = field;
  }
  return result;
}

function isSpeakerList(mapping: Mapping, headers: string[]): boolean {
  const has = (...fields: Field[]): boolean => fields.some((field) => mapping.includes(field));
  const hasIds = has("id", "speakerId") || headers.length <= 3;
  return !has("title", "abstract", "description") && hasIds && has("speakers", "lastName") && has("email", "biography");
}

function makerOf(headers: string[]): string {
  const folded = headers.map(foldHeader);
  if (folded.includes("proposal title") || folded.includes("proposal ids")) return "pretalx ";
  if (folded.includes("owner email") || folded.includes("scheduled at")) return "Sessionize ";
  return folded[0] === "timestamp" ? "Google Forms " : "";
}
