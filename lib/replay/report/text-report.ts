import type { Report } from "./report";
import { breachTable, familyTable, layerTable, type ReportTable, summaryLines } from "./tables";

export function textReport(report: Report): string[] {
  const tables = [familyTable(report), layerTable(report), breachTable(report)].filter(({ rows }) => rows.length > 0);
  return [...tables.flatMap((table) => [table.title, ...aligned(table), ""]), ...summaryLines(report)];
}

function aligned({ head, rows }: ReportTable): string[] {
  const all = [head, ...rows];
  const columns = head.map((_, index) => ({
    width: Math.max(...all.map((row) => String(row[index]).length)),
    numeric: typeof rows[0]?.[index] === "number",
  }));
  const pad = (cell: string, index: number) => {
    const { width, numeric } = columns[index]!;
    return numeric ? cell.padStart(width) : cell.padEnd(width);
  };
  return all.map((row) => row.map(String).map(pad).join("  ").trimEnd());
}
