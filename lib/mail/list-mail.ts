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

export interface ListedMail extends MailView {
  /** For the organizer, since the mail itself may name no title. */
  about: string | null;
}

function matchingMail(eventId: string, { folder, kind, to }: Omit<MailFilter, "page">): Prisma.MailWhereInput {
  return { eventId, state: { in: FOLDERS[folder] }, kind, recipient: to && { contains: to.toLowerCase() } };
}

interface Matches {
  ids: string[];
  /** Changes if any match does. */
  fingerprint: string;
  byKind: Record<string, number>;
  /** How many of them announce a decision. */
  announcing: number;
}

export async function findMatches(
  queries: Queries,
  eventId: string,
  filter: Omit<MailFilter, "page">,
): Promise<Matches> {
  const rows = await queries.mail.findMany({
    where: matchingMail(eventId, filter),
    select: { id: true, kind: true, announces: true },
  });
  const ids = rows.map(({ id }) => id).sort();
  const byKind: Record<string, number> = {};
  for (const { kind } of rows) byKind[kind] = (byKind[kind] ?? 0) + 1;
  return { ids, fingerprint: sha256(ids.join()), byKind, announcing: rows.filter(({ announces }) => announces).length };
}

function viewOf(mail: Mail): MailView {
  return { ...mail, body: mail.sealed ? null : mail.body };
}

export async function listMail(scope: Scope, filter: MailFilter): Promise<Page<ListedMail> & Omit<Matches, "ids">> {
  const where = matchingMail(scope.event.id, filter);
  const { ids, ...matches } = await findMatches(db(), scope.event.id, filter);
  const orderBy: Prisma.MailOrderByWithRelationInput[] = [{ dueAt: "desc" }, { recipient: "asc" }, { id: "asc" }];
  const page = await readPage(ids.length, filter.page, (range) => db().mail.findMany({ where, ...range, orderBy }));
  const proposals = await db().proposal.findMany({
    where: { id: { in: page.rows.flatMap(({ proposalId }) => proposalId ?? []) } },
    select: { id: true, number: true, revision: { select: { title: true } } },
  });
  const about = new Map<string | null, string>(proposals.map((it) => [it.id, `#${it.number} ${it.revision.title}`]));
  const rows = page.rows.map((mail) => ({ ...viewOf(mail), about: about.get(mail.proposalId) ?? null }));
  return { ...page, ...matches, rows };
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
