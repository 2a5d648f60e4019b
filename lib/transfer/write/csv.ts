import { stringify } from "csv-stringify/sync";
import { guardFormula } from "../tables/formula-guard";

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(rows: (string | number)[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    // Where Excel splits at semicolons or tabs, an unquoted one would start a new cell, which could be a formula.
    quoted_match: /[\n;\t]/,
    cast: { string: guardFormula },
  });
}
