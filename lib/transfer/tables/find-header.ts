import { IMPORT_LIMITS } from "../limits";
import { headerScore } from "./guess-columns";

/** Titles and export details above a table are never longer than this. */
export const HEADER_WITHIN = 30;

/** The row that names most fields. Where none names two, the first row about as wide as the table. */
export function findHeader(rows: readonly string[][]): { index: number; score: number } {
  const top = rows.slice(0, HEADER_WITHIN).map((row) => row.slice(0, IMPORT_LIMITS.columns));
  const scores = top.map(headerScore);
  const best = Math.max(0, ...scores);
  const widths = top.map((row) => row.filter(Boolean).length);
  const index = best >= 2 ? scores.indexOf(best) : widths.findIndex((width) => width > Math.max(...widths) / 2);
  return { index: Math.max(0, index), score: scores[index] ?? 0 };
}
