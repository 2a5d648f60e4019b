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
  const opened: Runtime = {
    settings,
    db: await openDatabase(settings),
    secret: readOrMakeSecret(path.join(settings.dataFolder, "secret")),
    packageRoot: PACKAGE_ROOT,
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
  const { connectSqlite, migrateSqlite } = await import("./database/sqlite");
  const file = path.join(dataFolder, "stagedoor.db");
  await migrateSqlite(file, readMigrations(path.join(PACKAGE_ROOT, "prisma/migrations")));
  return connectSqlite(file);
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
