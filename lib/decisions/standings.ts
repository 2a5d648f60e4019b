import type { Scope } from "@/lib/auth/scope";
import type { ProposalState } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";

/** What counting and ordering need to know of a proposal. */
export interface Standing {
  id: string;
  number: number;
  state: ProposalState;
  announcedState: ProposalState;
  trackId: string | null;
  formatId: string | null;
  language: string;
  /** Its own length, else its format's, else 0. */
  minutes: number;
}

/** Every proposal of the event, by number, in one statement that reads no text. */
export async function readStandings({ event }: Scope): Promise<Standing[]> {
  const rows = await db().$queryRaw<Standing[]>`
    SELECT p.id, p.number, CAST(p.state AS TEXT) AS state, CAST(p."announcedState" AS TEXT) AS "announcedState",
      p."trackId", p."formatId", r.language, COALESCE(p.minutes, f.minutes, 0) AS minutes
    FROM "Proposal" p JOIN "Revision" r ON r.id = p."revisionId" LEFT JOIN "Format" f ON f.id = p."formatId"
    WHERE p."eventId" = ${event.id} AND p."stagedBy" IS NULL ORDER BY p.number`;
  // SQLite hands over a computed integer as a bigint.
  return rows.map((row) => ({ ...row, number: Number(row.number), minutes: Number(row.minutes) }));
}

/** The languages that the event's proposals are in. */
export async function languagesInUse(scope: Scope): Promise<string[]> {
  const groups = await db().revision.groupBy({
    by: ["language"],
    where: { eventId: scope.event.id, language: { not: "" }, proposal: { stagedBy: null } },
    orderBy: { language: "asc" },
  });
  return groups.map(({ language }) => language);
}
