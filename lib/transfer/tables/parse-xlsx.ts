import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { DAY } from "@/lib/platform/time";
import { IMPORT_LIMITS, refuse, refuseTooMany } from "../limits";
import type { Table } from "./table";
import { DAMAGED, unpackWorkbook } from "./unpack-workbook";

const EXCEL_ROWS = 1_048_576;
/** In bytes. A cell holds at most 32,767 characters. */
const LONGEST_RUN = 500_000;
const OPENING_BRACKET = 0x3c;
const ROW_OR_CELL = /<(?:\w{1,20}:)?(row|c)\s([^<>]*)>/g;

export async function parseXlsx(zip: Uint8Array): Promise<Table[]> {
  const parts = unpackWorkbook(zip);
  if (!Object.keys(parts).some((name) => /^xl\/workbook/.test(name))) {
    refuse("This is a zip archive, but not an Excel workbook. Unpack it, or save the sheet as .xlsx or CSV.");
  }
  Object.values(parts).forEach(limitRuns);
  limitCells(Object.values(parts));
  // Packed anew, so that the library sees only the bytes that were counted.
  const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 }))).catch(() => refuse(DAMAGED));
  let characters = 0;
  return sheets.map(({ sheet, data }) => {
    const timed = new Set<number>();
    for (const row of data) {
      row.forEach((cell, column) => {
        if (cell instanceof Date && toSecond(cell) % DAY !== 0) timed.add(column);
        // Any number of cells can share one long text.
        if (typeof cell === "string" && (characters += cell.length) > IMPORT_LIMITS.bytes)
          refuseTooMany("characters", IMPORT_LIMITS.bytes);
      });
    }
    return { name: sheet, rows: data.map((row) => row.map((cell, column) => cellText(cell, timed.has(column)))) };
  });
}

/** The library reads an unfinished text or tag again with each chunk, so a huge one costs quadratic time. */
function limitRuns(part: Uint8Array): void {
  for (let at = 0; at + LONGEST_RUN < part.length; at += LONGEST_RUN) {
    if (!part.subarray(at, at + LONGEST_RUN).includes(OPENING_BRACKET)) refuse(DAMAGED);
  }
}

/** The library fills the whole rectangle up to the farthest cell, so one stray cell could cost gigabytes. */
function limitCells(parts: Uint8Array[]): void {
  let cells = 0;
  for (const part of parts) {
    let [rows, usedRows, columns] = [0, 0, 0];
    for (const [, tag, attributes = ""] of Buffer.from(part).toString().matchAll(ROW_OR_CELL)) {
      const [, letters = "", digits = 0] = /(?:^|\s)r\s*=\s*["']([A-Za-z]*)([^"']*)/.exec(attributes) ?? [];
      if (!(Number(digits) <= EXCEL_ROWS) || letters.length > 3) refuse(DAMAGED);
      rows = Math.max(rows, Number(digits));
      if (tag === "row" || attributes.endsWith("/")) continue;
      usedRows = rows;
      columns = Math.max(
        columns,
        [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += Math.max(rows, usedRows * columns);
    if (cells > IMPORT_LIMITS.parts) refuseTooMany("cells");
  }
}

/** A sheet keeps times as fractions of a day, so 10:00 can come back as 09:59:59.999. */
function toSecond(date: Date): number {
  return Math.round(date.getTime() / 1000) * 1000;
}

function cellText(cell: unknown, columnHasTimes: boolean): string {
  if (!(cell instanceof Date)) return String(cell ?? "").trim();
  if (Number.isNaN(cell.getTime())) return "#VALUE!";
  const [date = "", time = ""] = new Date(toSecond(cell)).toISOString().split(/[T.]/);
  // A time of day or a length is a date near the sheet's epoch, 1899 or 1904.
  if (cell.getUTCFullYear() < 1905) {
    const days = Math.floor((toSecond(cell) - Date.UTC(1899, 11, 30)) / DAY) % 1462;
    return `${days * 24 + Number(time.slice(0, 2))}${time.slice(2)}`;
  }
  return columnHasTimes ? `${date} ${time}` : date;
}
