import type { Scope } from "@/lib/auth/scope";
import { type Page, readPage } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";
import type { Facts, LedgerKind } from "./entry";

export interface EntryView {
  sequence: number;
  at: Date;
  kind: LedgerKind;
  /** A person's name, or what else acted. */
  actor: string;
  proposal: { id: string; number: number } | null;
  facts: Facts;
  /** JSON text. Null if the entry has none, or if it was erased. */
  record: string | null;
  erased: boolean;
  hash: string;
}

const ACTORS: Record<string, string> = {
  system: "Stagedoor",
  cli: "Command line",
  speaker: "Speaker",
  token: "API token",
  user: "A former member",
};

/** Newest first. */
export async function listEntries(
  scope: Scope,
  filter: { kind?: string; proposalId?: string; page: number },
): Promise<Page<EntryView>> {
  const where = { eventId: scope.event.id, kind: filter.kind, proposalId: filter.proposalId };
  const found = await readPage(await db().ledgerEntry.count({ where }), filter.page, (range) =>
    db().ledgerEntry.findMany({ where, ...range, orderBy: { sequence: "desc" }, include: { record: true } }),
  );
  const users = await db().user.findMany({
    where: { id: { in: found.rows.map(({ actor }) => actor.replace("user:", "")) } },
  });
  const proposals = await db().proposal.findMany({
    where: { id: { in: found.rows.flatMap(({ proposalId }) => proposalId ?? []) } },
    select: { id: true, number: true },
  });
  const names = new Map(users.map((user) => [`user:${user.id}`, user.name || user.email]));
  const rows = found.rows.map((entry) => ({
    sequence: entry.sequence,
    at: entry.at,
    kind: entry.kind as LedgerKind,
    actor: names.get(entry.actor) ?? ACTORS[entry.actor.replace(/:.*/, "")] ?? entry.actor,
    proposal: proposals.find(({ id }) => id === entry.proposalId) ?? null,
    facts: entry.facts as Facts,
    record: entry.record?.body ?? null,
    erased: entry.recordHash !== null && entry.record === null,
    hash: entry.hash,
  }));
  return { ...found, rows };
}
