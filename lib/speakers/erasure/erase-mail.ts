import { rm } from "node:fs/promises";
import path from "node:path";
import type { Prisma, Queries } from "@/lib/platform/database/types";
import { db, runtime } from "@/lib/platform/runtime";
import { fromNow, HOUR } from "@/lib/platform/time";

/** Deletes the rows, and notes their ids in the same transaction, so that a crash cannot leave their files for good. */
export async function eraseMail(tx: Queries, where: Prisma.MailWhereInput): Promise<void> {
  const mails = await tx.mail.findMany({ where, select: { id: true } });
  await tx.erasedMail.createMany({ data: mails.map(({ id }) => ({ id, erasedAt: new Date() })) });
  await tx.mail.deleteMany({ where });
}

/** Runs after each erasure, and again in the worker for a delivery that was under way and wrote its file later. */
export async function removeErasedFiles(): Promise<void> {
  const settled = { erasedAt: { lt: fromNow(-HOUR) } };
  const erased = await db().erasedMail.findMany();
  for (const { id } of erased) await rm(path.join(runtime().settings.dataFolder, "mail", `${id}.eml`), { force: true });
  if (erased.length > 0) await db().erasedMail.deleteMany({ where: settled });
}
