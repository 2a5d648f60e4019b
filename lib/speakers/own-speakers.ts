import type { User } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import type { Change } from "@/lib/ledger/change-event";
import type { Queries, Speaker } from "@/lib/platform/database/types";

export function speakerRows(queries: Queries, proposalId: string): Promise<Speaker[]> {
  return queries.speaker.findMany({ where: { proposals: { some: { proposalId } } } });
}

/** Whether the caller speaks for this speaker. A private link speaks only for those who have no account. */
export function isOwn(scope: Pick<SpeakerScope, "userId">, speaker: Pick<Speaker, "userId" | "creditOnly">): boolean {
  return !speaker.creditOnly && speaker.userId === scope.userId;
}

export async function ownSpeakers(queries: Queries, scope: SpeakerScope): Promise<Speaker[]> {
  return (await speakerRows(queries, scope.proposalId)).filter((speaker) => isOwn(scope, speaker));
}

/** The user's speaker in the event, made if need be, so that their talks share one public page. */
export async function speakerIdOf({ tx, event }: Change, user: User, name: string): Promise<string> {
  const mine = { eventId: event.id, userId: user.id };
  const known = await tx.speaker.findFirst({ where: mine });
  return (known ?? (await tx.speaker.create({ data: { ...mine, name, email: user.email } }))).id;
}

/** Each form makes a speaker of its own, so those of an event who share an address are one person to its organizers. */
export async function samePerson(queries: Queries, eventId: string, speakerId: string): Promise<Speaker[]> {
  const speaker = await queries.speaker.findFirst({ where: { id: speakerId, eventId } });
  if (!speaker?.email) return speaker ? [speaker] : [];
  return queries.speaker.findMany({ where: { eventId, email: speaker.email } });
}
