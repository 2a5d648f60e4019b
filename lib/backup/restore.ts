import { chmodSync, copyFileSync, mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import Connection from "libsql";
import { voidApprovals } from "@/lib/approvals/end-approvals";
import { changeEventIn } from "@/lib/ledger/change-event";
import type { Queries } from "@/lib/platform/database/types";
import { openSqlite } from "@/lib/platform/open-runtime";
import { Refusal } from "@/lib/platform/refusal";
import { runningServers } from "@/lib/platform/running-servers";
import { runtime } from "@/lib/platform/runtime";
import { HOUR } from "@/lib/platform/time";
import { type ChainHead, chainHeads } from "./back-up";
import { copyTables, listTables } from "./tables";

/** Fills an empty installation from a backup, all or nothing. Returns the chain heads that the backup held. */
export async function restore(file: string): Promise<ChainHead[]> {
  const { db, settings } = runtime();
  await requireStoppedAndEmpty();
  // Migrations may change it, so they work on a copy.
  const folder = mkdtempSync(path.join(settings.dataFolder, "restore-"));
  try {
    const copy = path.join(folder, "backup.db");
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    if (!isWholeBackup(copy)) throw new Refusal("invalid", `${file} is not a Stagedoor backup, or is damaged.`);
    const source = await openSqlite(copy);
    try {
      const tables = await listTables(source);
      await db.$transaction(
        async (tx) => {
          await copyTables(
            source,
            tx,
            tables.filter(({ name }) => !SIGN_INS.includes(name)),
          );
          await endAuthority(tx);
        },
        { timeout: HOUR },
      );
      return await chainHeads(source);
    } finally {
      await source.$disconnect();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const SIGN_INS = ["Session", "Verification", "SetupLink"];

async function requireStoppedAndEmpty(): Promise<void> {
  const { db, settings } = runtime();
  const [pid] = runningServers(settings.dataFolder);
  if (pid) throw new Refusal("invalid", `A server (process ${pid}) is using this installation. Stop it first.`);
  if ((await db.event.count()) + (await db.user.count()) > 0) {
    throw new Refusal("invalid", "This installation is not empty. Restore into a new data folder or database.");
  }
}

function isWholeBackup(file: string): boolean {
  const connection = new Connection(file);
  try {
    const [check] = connection.prepare("PRAGMA quick_check").all() as { quick_check: string }[];
    connection.exec("SELECT ledgerHead FROM Event LIMIT 1");
    return check?.quick_check === "ok";
  } catch {
    return false;
  } finally {
    connection.close();
  }
}

/** Any of it may have been revoked, decided or sent since the backup was made, and the backup would not know. */
async function endAuthority(tx: Queries): Promise<void> {
  const revokedAt = new Date();
  await tx.setupLink.deleteMany();
  await tx.apiToken.updateMany({ where: { revokedAt: null }, data: { revokedAt } });
  await tx.mandate.updateMany({ where: { revokedAt: null }, data: { revokedAt } });
  // The secret that would open these is not in the backup.
  const unsent = { state: { in: ["queued" as const, "failed" as const] } };
  await tx.mail.updateMany({
    where: { ...unsent, sealed: true },
    data: { state: "failed", body: "", problem: "Its link was lost in a restore." },
  });
  await tx.mail.updateMany({
    where: { state: "queued" },
    data: { state: "draft", problem: "Paused by a restore. It may have been sent already." },
  });
  for (const event of await tx.event.findMany({ select: { id: true } })) {
    await changeEventIn(tx, { event, actor: "cli" }, async (change) => {
      await voidApprovals(change, { status: "pending" }, "restored");
      change.record({ kind: "restore" });
    });
  }
}
