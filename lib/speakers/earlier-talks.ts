import type { User } from "@/lib/auth/scope";
import type { Prisma, Revision } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";

function claimedBy(user: User): Prisma.ProposalWhereInput {
  return { stagedBy: null, speakers: { some: { speaker: { userId: user.id } } } };
}

/** The user's talks for other events, newest first. */
export async function listEarlierTalks(
  user: User,
  eventId: string,
): Promise<{ id: string; title: string; eventName: string }[]> {
  const talks = await db().proposal.findMany({
    where: { ...claimedBy(user), eventId: { not: eventId } },
    select: { id: true, revision: { select: { title: true } }, event: { select: { name: true } } },
    orderBy: { createdAt: "desc" },
    take: 30,
  });
  return talks.map(({ id, revision, event }) => ({ id, title: revision.title, eventName: event.name }));
}

/** What a new proposal starts from. Notes and answers were meant for another committee, and stay behind. */
export async function readEarlierTalk(
  user: User,
  id: string,
): Promise<Pick<Revision, "title" | "abstract" | "language"> | null> {
  return db().revision.findFirst({
    where: { proposal: { ...claimedBy(user), id } },
    select: { title: true, abstract: true, language: true },
  });
}
