import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import type { Database } from "@/lib/platform/database/types";
import { openSqlite } from "@/lib/platform/open-runtime";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { HOUR } from "@/lib/platform/time";
import { copyTables, listTables } from "./tables";

export interface ChainHead {
  slug: string;
  ledgerLength: number;
  ledgerHead: string;
}

export function chainHeads(database: Pick<Database, "event">): Promise<ChainHead[]> {
  return database.event.findMany({
    select: { slug: true, ledgerLength: true, ledgerHead: true },
    orderBy: { slug: "asc" },
  });
}

/**
 * Writes everything as it stood at one moment, beside a running server. The backup is a SQLite database whichever
 * database is in use, so the migrations that upgrade an installation also upgrade its old backups.
 */
export async function backUp(file: string): Promise<ChainHead[]> {
  if (existsSync(file)) throw new Refusal("invalid", `${file} exists already. Choose a new name.`);
  const partial = `${file}.${process.pid}.partial`;
  const descriptor = openSync(partial, "wx", 0o600);
  try {
    const heads = await writeCopy(partial);
    fsyncSync(descriptor);
    renameSync(partial, file);
    return heads;
  } finally {
    closeSync(descriptor);
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  }
}

async function writeCopy(file: string): Promise<ChainHead[]> {
  const { db, settings } = runtime();
  if (!settings.postgresUrl) await db.$executeRaw`VACUUM INTO ${file}`;
  const copy = await openSqlite(file);
  try {
    if (settings.postgresUrl) {
      const tables = await listTables(copy);
      await db.$transaction(
        async (source) => {
          await source.$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY`;
          await copy.$transaction((target) => copyTables(source, target, tables), { timeout: HOUR });
        },
        { timeout: HOUR },
      );
    }
    return await chainHeads(copy);
  } finally {
    await copy.$disconnect();
  }
}
