import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "@/lib/generated/postgres/client";
import { applyMigrations, type Migration } from "./migrations";
import { type Database, TRANSACTION_LIMITS } from "./types";

export async function migratePostgres(url: string, migrations: Migration[]): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.connect();
  try {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('stagedoor migrations'))");
    const rows = async (query: string): Promise<unknown[]> => (await client.query(query)).rows;
    await applyMigrations({ run: (script) => client.query(script), rows }, migrations);
    await client.query("COMMIT");
  } finally {
    await client.end();
  }
}

export function connectPostgres(url: string): Database {
  const adapter = new PrismaPg({ connectionString: url });
  // Both clients come from one schema. SQLite's type offers only what both databases can do.
  return new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS }) as unknown as Database;
}
