import type { Scope } from "@/lib/auth/scope";
import { type Page, readPage } from "@/lib/platform/paging";
import { compareSnapshots, type Move, type SessionChange } from "./compare-snapshots";
import { readProgramme, type Session } from "./programme";
import type { Snapshot } from "./snapshot";

/** Each side is what the public sees of the session, and null where it has none. */
export interface ReviewedChange {
  id: string;
  before: Session | null;
  after: Session | null;
  moves: Move[];
  edited: boolean;
}

export interface ReviewedChanges extends Page<ReviewedChange> {
  counts: Record<"edited" | "removed" | "moved" | "added", number>;
  notes: string[];
  timeZones: { before: string; after: string };
}

/** One page of what the public would see change. Edits come first: nobody may have read them yet. */
export async function reviewChanges(
  { event }: Scope,
  { before, after }: { before: Snapshot | null; after: Snapshot },
  { hidden, page }: { hidden: ReadonlySet<string>; page: number },
): Promise<ReviewedChanges> {
  const { sessions, notes } = compareSnapshots(before, after);
  const visible = sessions.filter(({ id }) => !hidden.has(id));
  const kinds = {
    edited: visible.filter((change) => change.edited),
    removed: visible.filter((change) => !change.after),
    moved: visible.filter((change) => change.before && change.after && change.moves.length > 0),
    added: visible.filter((change) => !change.before),
  };
  const changes = [...new Set(Object.values(kinds).flat())];

  const readSide = async (rows: SessionChange[], side: "before" | "after"): Promise<Map<string, Session>> => {
    const programme = await readProgramme(
      event,
      { ...after, sessions: rows.flatMap((row) => row[side] ?? []) },
      "public",
    );
    return new Map(programme.sessions.map((session) => [session.id, session]));
  };
  const read = async ({ skip, take }: { skip: number; take: number }): Promise<ReviewedChange[]> => {
    const rows = changes.slice(skip, skip + take);
    const [was, is] = [await readSide(rows, "before"), await readSide(rows, "after")];
    return rows.map((row) => ({ ...row, before: was.get(row.id) ?? null, after: is.get(row.id) ?? null }));
  };
  const { edited, removed, moved, added } = kinds;
  return {
    ...(await readPage(changes.length, page, read)),
    counts: { edited: edited.length, removed: removed.length, moved: moved.length, added: added.length },
    notes,
    timeZones: { before: (before ?? after).timeZone, after: after.timeZone },
  };
}
