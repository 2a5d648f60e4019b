// A talk is a member's own if it carries their account or their address, verified or not, or they are invited to it.
import type { Scope } from "@/lib/auth/scope";
import type { Prisma, Queries, Role } from "@/lib/platform/database/types";
import { proposalsOf } from "@/lib/proposals/find-proposal";

/** The filter for the proposals whose reviews the caller may have to do with: the event's, but for their own. */
export async function othersProposals(queries: Queries, scope: Scope<Role>): Promise<Prisma.ProposalWhereInput> {
  const { userId } = scope;
  if (!userId) return proposalsOf(scope);
  const { email } = await queries.user.findUniqueOrThrow({ where: { id: userId }, select: { email: true } });
  return {
    ...proposalsOf(scope),
    speakers: { none: { speaker: { OR: [{ userId }, { email }] } } },
    invitations: { none: { email } },
  };
}

export type IsAuthor = (userId: string | null, proposalId: string) => boolean;

/** The same rule for the whole team at once. */
export async function teamAuthors(queries: Queries, eventId: string): Promise<IsAuthor> {
  const pairs = await queries.$queryRaw<{ userId: string; proposalId: string }[]>`
    WITH team AS (
      SELECT id, email FROM "User" WHERE "isAdmin" OR id IN (SELECT "userId" FROM "Membership" WHERE "eventId" = ${eventId})
    )
    SELECT team.id AS "userId", link."proposalId" FROM team
      JOIN "Speaker" speaker ON speaker."userId" = team.id OR speaker.email = team.email
      JOIN "ProposalSpeaker" link ON link."speakerId" = speaker.id
    UNION
    SELECT team.id, invitation."proposalId" FROM team JOIN "SpeakerInvitation" invitation ON invitation.email = team.email`;
  const authors = new Map<string, Set<string | null>>();
  for (const { userId, proposalId } of pairs)
    authors.set(proposalId, (authors.get(proposalId) ?? new Set<string | null>()).add(userId));
  return (userId, proposalId) => authors.get(proposalId)?.has(userId) ?? false;
}
