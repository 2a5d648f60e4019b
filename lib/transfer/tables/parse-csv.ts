import { CsvError, type Options, parse } from "csv-parse/sync";
import { CUT_SHORT, IMPORT_LIMITS, limitParts, refuse, refuseTooMany } from "../limits";
import { findHeader, HEADER_WITHIN } from "./find-header";
import { unguardFormula } from "./formula-guard";
import { isBlank, type Table } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE = 100_000;
/** Room for as many blank rows as full ones. */
const MOST_ROWS = 2 * IMPORT_LIMITS.entries;

export function parseCsv(file: string): Table {
  const [declaration = "", declared] = /^"?sep=(.)"?(?=[\r\n])/i.exec(file) ?? [];
  const source = file.slice(declaration.length);
  const delimiter = declared ?? chooseDelimiter(source.slice(0, SAMPLE));
  limitParts(source, delimiter, "cells");
  let rows: string[][];
  try {
    rows = parseRows(source, delimiter, { to: MOST_ROWS + 1 });
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const row = `row ${Number(cause.records) + 1}`;
    if (cause.code === "CSV_QUOTE_NOT_CLOSED")
      refuse(`${row}: a quotation mark is never closed. Close it; or, if the file was cut short, export it again.`);
    refuse(
      `${row}: text follows a closing quotation mark. Put the whole cell in quotes, and double the quotes inside it.`,
    );
  }
  if (rows.length > MOST_ROWS) refuseTooMany("rows", MOST_ROWS);
  if (!/[\r\n]/.test(source.slice(-1)) && endsMidRow(rows)) refuse(`row ${rows.length}: ${CUT_SHORT}`);
  return { name: "", rows };
}

function parseRows(source: string, delimiter: string, options: Options): string[][] {
  const rows = parse(source, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    // Lets a quoted cell follow ", ". The parser would take a tab for such a space.
    ltrim: delimiter !== "\t",
    ...options,
  }) as string[][];
  return rows.map((row) => row.map((cell) => unguardFormula(cell).trim()));
}

/** The one that yields the best header, and failing that the widest. */
function chooseDelimiter(sample: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parseRows(sample, delimiter, { to: HEADER_WITHIN, skip_records_with_error: true });
    const { index, score } = findHeader(rows);
    return score * IMPORT_LIMITS.columns + Math.min(rows[index]?.length ?? 0, IMPORT_LIMITS.columns);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** A last row with fewer cells than all the rows before it. */
function endsMidRow(rows: string[][]): boolean {
  const last = rows.at(-1) ?? [];
  const before = rows.slice(findHeader(rows).index, -1).filter((row) => !isBlank(row));
  return !isBlank(last) && before.length > 0 && before.every((row) => row.length > last.length);
}
