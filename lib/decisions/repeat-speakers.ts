import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { groupBy } from "@/lib/solver/group-by";
import type { Standing } from "./standings";

/** For each proposal that has any, the numbers of its speakers' other accepted talks. An address is one person. */
export async function otherAcceptedTalks({ event }: Scope, standings: Standing[]): Promise<Map<string, number[]>> {
  const links = await db().$queryRaw<{ proposalId: string; person: string }[]>`
    SELECT link."proposalId", COALESCE(s.email, s.id) AS person
    FROM "Speaker" s JOIN "ProposalSpeaker" link ON link."speakerId" = s.id
    WHERE s."eventId" = ${event.id} AND NOT s."creditOnly"`;
  const accepted = new Map(standings.filter(({ state }) => state === "accepted").map(({ id, number }) => [id, number]));
  const talksOf = groupBy(links, ({ proposalId, person }) => (accepted.has(proposalId) ? [person] : []));
  const others = new Map<string, number[]>();
  for (const [id, theirs] of groupBy(links, ({ proposalId }) => [proposalId])) {
    // A host may be on hundreds of sessions, and a few are enough to say so.
    const talks = theirs.flatMap(({ person }) => talksOf.get(person)?.slice(0, 10) ?? []);
    const numbers = new Set(talks.flatMap(({ proposalId }) => (proposalId === id ? [] : accepted.get(proposalId)!)));
    if (numbers.size > 0)
      others.set(
        id,
        [...numbers].sort((a, b) => a - b),
      );
  }
  return others;
}
