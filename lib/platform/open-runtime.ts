import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readMigrations } from "./database/migrations";
import type { Database } from "./database/types";
import { randomToken } from "./hash";
import { PACKAGE_ROOT } from "./package-root";
import { type Runtime, setRuntime } from "./runtime";
import { readSettings, type Settings } from "./settings";

/** Migrates and connects to the database, and makes it the one that this process uses. */
export async function openRuntime(settings: Settings = readSettings()): Promise<Runtime> {
  mkdirSync(settings.dataFolder, { recursive: true, mode: 0o700 });
  const db = await openDatabase(settings);
  const ownSecret = readOrMakeSecret(path.join(settings.dataFolder, "secret"));
  const opened: Runtime = {
    settings,
    db,
    secret: settings.postgresUrl ? await shareSecret(db, ownSecret) : ownSecret,
    packageRoot: PACKAGE_ROOT,
    turns: new Map(),
    wakeWorker: () => {},
  };
  setRuntime(opened);
  return opened;
}

async function openDatabase({ postgresUrl, dataFolder }: Settings): Promise<Database> {
  if (postgresUrl) {
    const { connectPostgres, migratePostgres } = await import("./database/postgres");
    await migratePostgres(postgresUrl, readMigrations(path.join(PACKAGE_ROOT, "prisma/postgres/migrations")));
    return connectPostgres(postgresUrl);
  }
  return openSqlite(path.join(dataFolder, "stagedoor.db"));
}

export async function openSqlite(file: string): Promise<Database> {
  const { connectSqlite, migrateSqlite } = await import("./database/sqlite");
  await migrateSqlite(file, readMigrations(path.join(PACKAGE_ROOT, "prisma/migrations")));
  return connectSqlite(file);
}

/** Processes that share a database need not share a folder, so the first one's secret becomes everyone's. */
async function shareSecret(db: Database, own: string): Promise<string> {
  await db.$executeRaw`INSERT INTO "SharedSecret" ("id", "value") VALUES (1, ${own}) ON CONFLICT DO NOTHING`;
  return (await db.sharedSecret.findFirstOrThrow()).value;
}

function readOrMakeSecret(file: string): string {
  if (!existsSync(file)) {
    // Linked into place whole, so that two first starts agree on one secret and neither reads half of it.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomToken() + randomToken(), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8").trim();
}
