import { availableParallelism, loadavg } from "node:os";

/** Whole numbers from ten up, and two digits below that. */
export function figure(value: number): string {
  return value.toLocaleString("en", value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
}

export function printRow(cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`);
}

/** Starts a Markdown table, under a line that says what it was measured on. */
export function printHead(what: string, columns: string[]): void {
  const database = process.env.TEST_POSTGRES_URL ? "PostgreSQL" : "SQLite";
  const machine = `${availableParallelism()} cores, Node ${process.versions.node}, load average ${figure(loadavg()[0]!)}`;
  console.log(`\n${what}. ${database}, ${machine}.\n`);
  printRow(columns);
  printRow(columns.map(() => "---"));
}
