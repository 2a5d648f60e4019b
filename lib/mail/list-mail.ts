import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import type { Mail, MailState, Prisma, Queries } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { type Page, pageSchema, readPage } from "@/lib/platform/paging";
import { optionalFilter } from "@/lib/platform/query-text";
import { db } from "@/lib/platform/runtime";

/** The states that each folder holds. */
export const FOLDERS = {
  outbox: ["draft"],
  queued: ["queued"],
  failed: ["failed", "capped"],
  saved: ["not_sent"],
  sent: ["sent"],
  withdrawn: ["withdrawn"],
} satisfies Record<string, MailState[]>;

export type Folder = keyof typeof FOLDERS;

export const mailFilterSchema = z.object({
  folder: z.enum(Object.keys(FOLDERS) as Folder[]).catch("outbox"),
  kind: optionalFilter,
  to: optionalFilter,
  page: pageSchema,
});

export type MailFilter = z.output<typeof mailFilterSchema>;

export interface MailView extends Omit<Mail, "body" | "eventId"> {
  /** Null if it holds a link that grants access. */
  body: string | null;
}

function matchingMail(eventId: string, { folder, kind, to }: Omit<MailFilter, "page">): Prisma.MailWhereInput {
  return { eventId, state: { in: FOLDERS[folder] }, kind, recipient: to && { contains: to.toLowerCase() } };
}

/** The ids of every match, and a fingerprint that changes if any of them does. */
export async function findMatches(
  queries: Queries,
  eventId: string,
  filter: Omit<MailFilter, "page">,
): Promise<{ ids: string[]; fingerprint: string }> {
  const rows = await queries.mail.findMany({ where: matchingMail(eventId, filter), select: { id: true } });
  const ids = rows.map(({ id }) => id).sort();
  return { ids, fingerprint: sha256(ids.join()) };
}

function viewOf(mail: Mail): MailView {
  return { ...mail, body: mail.sealed ? null : mail.body };
}

export async function listMail(scope: Scope, filter: MailFilter): Promise<Page<MailView> & { fingerprint: string }> {
  const where = matchingMail(scope.event.id, filter);
  const { ids, fingerprint } = await findMatches(db(), scope.event.id, filter);
  const orderBy: Prisma.MailOrderByWithRelationInput[] = [{ dueAt: "desc" }, { recipient: "asc" }, { id: "asc" }];
  const page = await readPage(ids.length, filter.page, (range) => db().mail.findMany({ where, ...range, orderBy }));
  return { ...page, rows: page.rows.map(viewOf), fingerprint };
}

export async function findDraft(scope: Scope, id: string): Promise<MailView | null> {
  const mail = await db().mail.findFirst({ where: { id, eventId: scope.event.id, state: "draft", sealed: false } });
  return mail && viewOf(mail);
}

export type MailCounts = Record<Folder, { total: number; byKind: Record<string, number> }>;

export async function countMail(scope: Scope): Promise<MailCounts> {
  const groups = await db().mail.groupBy({ by: ["state", "kind"], where: { eventId: scope.event.id }, _count: true });
  const counts = Object.entries<MailState[]>(FOLDERS).map(([folder, states]) => {
    const byKind: Record<string, number> = {};
    for (const { state, kind, _count } of groups)
      if (states.includes(state)) byKind[kind] = (byKind[kind] ?? 0) + _count;
    return [folder, { total: Object.values(byKind).reduce((sum, count) => sum + count, 0), byKind }];
  });
  return Object.fromEntries(counts) as MailCounts;
}
