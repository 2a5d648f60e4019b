import { runtime } from "../runtime";
import type { Prisma, Queries } from "./types";

type Models = Prisma.TypeMap["model"];
type Row<Table extends keyof Models> = Extract<
  Models[Table]["operations"]["createMany"]["args"]["data"],
  unknown[]
>[number];

/**
 * Like `createMany`, but the rows travel as one JSON value. Prisma compiles a plan around every single value, which was
 * a third of an import's time, all of it spent holding the write lock. The caller gives what Prisma would fill in
 * itself: `uuid()` and `now()` defaults. Column names come from the code, never from input.
 */
export async function insertRows<Table extends keyof Models>(
  tx: Queries,
  table: Table,
  rows: Row<Table>[],
): Promise<void> {
  // A column that a row leaves out must get its default, so such rows go in a statement of their own.
  const byColumns = new Map<string, unknown[][]>();
  for (const row of rows) {
    const given = Object.entries(row).filter(([, value]) => value !== undefined);
    const columns = given.map(([name]) => name).join();
    if (!byColumns.has(columns)) byColumns.set(columns, []);
    byColumns.get(columns)?.push(given.map(([, value]) => (value instanceof Date ? timestamp(value) : value)));
  }
  for (const [joined, values] of byColumns) {
    const names = joined.split(",");
    const columns = names.map((name) => `"${name}"`).join();
    const insert = `INSERT INTO "${table}" (${columns}) SELECT`;
    if (runtime().settings.postgresUrl) {
      const records = values.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
      await tx.$executeRawUnsafe(
        `${insert} ${columns} FROM json_populate_recordset(NULL::"${table}", $1::text::json)`,
        JSON.stringify(records),
      );
    } else {
      await tx.$executeRawUnsafe(
        `${insert} ${names.map((_, index) => `value ->> ${index}`).join()} FROM json_each(?)`,
        JSON.stringify(values),
      );
    }
  }
}

/** As Prisma's SQLite adapter writes it. SQLite compares timestamps as text, so no other form will do. */
function timestamp(date: Date): string {
  return date.toISOString().replace("Z", "+00:00");
}
