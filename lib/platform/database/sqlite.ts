import { closeSync, openSync } from "node:fs";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import Connection from "libsql";
import { PrismaClient } from "@/lib/generated/sqlite/client";
import { applyMigrations, type Migration } from "./migrations";
import { oneAtATime } from "./one-at-a-time";
import { type Database, TRANSACTION_LIMITS } from "./types";

const WAIT_FOR_OTHER_PROCESS = "PRAGMA busy_timeout = 30000";

// No WAL: the SQLite inside libsql predates the fix for a WAL corruption race between two writing processes.
const CONNECTION_SETTINGS = `${WAIT_FOR_OTHER_PROCESS}; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;`;

export async function migrateSqlite(file: string, migrations: Migration[]): Promise<void> {
  closeSync(openSync(file, "a", 0o600));
  const connection = new Connection(file);
  const rows = async (query: string): Promise<unknown[]> => connection.prepare(query).all();
  try {
    // Prisma alters a table by copying and dropping it, which with foreign keys on would delete its children.
    // SQLite ignores this setting inside a transaction, so it comes first.
    connection.exec(`${WAIT_FOR_OTHER_PROCESS}; PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE`);
    const applied = await applyMigrations({ run: async (script) => connection.exec(script), rows }, migrations);
    if (applied > 0 && (await rows("PRAGMA foreign_key_check")).length > 0) {
      throw new Error("A migration left rows without their parent, and was rolled back");
    }
    connection.exec("COMMIT");
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
    connection.close();
  }
}

export function connectSqlite(file: string): Database {
  const adapter = oneAtATime(
    new PrismaLibSql({ url: `file:${encodeURI(file).replace(/[?#]/g, encodeURIComponent)}` }),
    CONNECTION_SETTINGS,
  );
  return new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS });
}
