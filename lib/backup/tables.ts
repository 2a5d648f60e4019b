import { setImmediate } from "node:timers/promises";
import type { Queries } from "@/lib/platform/database/types";

const BATCH = 2_000;

type Row = Record<string, unknown>;

export interface Table {
  name: string;
  key: string[];
}

interface Delegate {
  findMany(query: { orderBy: Row[]; skip: number; take: number }): Promise<Row[]>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

function delegate(queries: Queries, { name }: Table): Delegate {
  return (queries as unknown as Record<string, Delegate>)[name.charAt(0).toLowerCase() + name.slice(1)]!;
}

/** Every table that a backup holds, parents before children. Read from a SQLite database, so that none is forgotten. */
export async function listTables(sqlite: Queries): Promise<Table[]> {
  const keys = await sqlite.$queryRaw<{ name: string; column: string }[]>`
    SELECT t.name, c.name AS "column" FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.pk > 0 AND t.name NOT IN ('_prisma_migrations', 'SharedSecret') ORDER BY t.name, c.pk`;
  const links = await sqlite.$queryRaw<{ child: string; parent: string }[]>`
    SELECT t.name AS child, f."table" AS parent FROM sqlite_master t, pragma_foreign_key_list(t.name) f WHERE t.type = 'table'`;
  const ordered = new Set<string>();
  const visit = (name: string): void => {
    for (const { child, parent } of links) if (child === name && !ordered.has(parent)) visit(parent);
    ordered.add(name);
  };
  for (const { name } of keys) visit(name);
  return [...ordered].map((name) => ({
    name,
    key: keys.filter((key) => key.name === name).map(({ column }) => column),
  }));
}

export async function* readRows(from: Queries, table: Table): AsyncGenerator<Row[]> {
  const orderBy = table.key.map((column) => ({ [column]: "asc" }));
  for (let skip = 0; ; skip += BATCH) {
    const rows = await delegate(from, table).findMany({ orderBy, skip, take: BATCH });
    if (rows.length > 0) yield rows;
    if (rows.length < BATCH) return;
    // libsql frees memory only when the event loop turns.
    await setImmediate();
  }
}

export async function copyTables(from: Queries, to: Queries, tables: Table[]): Promise<void> {
  // Prisma takes no plain null for a JSON column, but a column that is left out becomes one.
  const withoutNulls = (row: Row): Row => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
  for (const table of tables) {
    for await (const rows of readRows(from, table))
      await delegate(to, table).createMany({ data: rows.map(withoutNulls) });
  }
}
