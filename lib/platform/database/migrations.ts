import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { sha256 } from "../hash";
import { Refusal } from "../refusal";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** One connection that is inside a transaction and holds the lock against other migrators. */
export interface MigrationTarget {
  run(script: string): Promise<unknown>;
  rows(query: string): Promise<unknown[]>;
}

export function readMigrations(folder: string): Migration[] {
  return readdirSync(folder)
    .filter((name) => /^\d+_\w+$/.test(name))
    .sort()
    .map((name) => {
      const sql = readFileSync(path.join(folder, name, "migration.sql"), "utf8");
      return { name, sql, checksum: sha256(sql) };
    });
}

// Prisma's own history table, so that its tools recognise the database.
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) NOT NULL PRIMARY KEY,
  migration_name VARCHAR(255) NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  started_at TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
  finished_at TIMESTAMPTZ,
  rolled_back_at TIMESTAMPTZ,
  applied_steps_count INTEGER NOT NULL DEFAULT 0,
  logs TEXT
)`;

/** Returns how many it applied. */
export async function applyMigrations(target: MigrationTarget, migrations: Migration[]): Promise<number> {
  await target.run(HISTORY_TABLE);
  const history = await target.rows("SELECT migration_name AS name, checksum FROM _prisma_migrations");
  const waiting = new Map(migrations.map((migration) => [migration.name, migration]));
  for (const { name, checksum } of history as Migration[]) {
    if (waiting.get(name)?.checksum !== checksum) {
      throw new Refusal("stale", `The database is from another version of Stagedoor: migration ${name} is not known.`);
    }
    waiting.delete(name);
  }
  for (const { name, sql, checksum } of waiting.values()) {
    await target.run(sql);
    await target.run(`INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
      VALUES ('${crypto.randomUUID()}', '${name}', '${checksum}', CURRENT_TIMESTAMP, 1)`);
  }
  return waiting.size;
}
