import type { User } from "@/lib/auth/scope";
import type { Event, Queries, Role } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { type CardPolicy, cardPolicySchema } from "@/lib/policy/card-policy";

/** What anyone may know of an event. */
export type PublicEvent = Pick<
  Event,
  | "id"
  | "slug"
  | "name"
  | "description"
  | "timeZone"
  | "startsOn"
  | "endsOn"
  | "opensAt"
  | "deadline"
  | "languages"
  | "proposalCap"
  | "liveReleaseId"
  | "publicVersion"
>;

const PUBLIC_FIELDS = {
  id: true,
  slug: true,
  name: true,
  description: true,
  timeZone: true,
  startsOn: true,
  endsOn: true,
  opensAt: true,
  deadline: true,
  languages: true,
  proposalCap: true,
  liveReleaseId: true,
  publicVersion: true,
} as const;

export async function findPublicEvent(slug: string): Promise<PublicEvent | null> {
  return db().event.findUnique({ where: { slug }, select: PUBLIC_FIELDS });
}

/** Events with a call or an agenda. */
export function listPublicEvents(): Promise<PublicEvent[]> {
  return db().event.findMany({
    where: { OR: [{ deadline: { not: null } }, { liveReleaseId: { not: null } }] },
    select: PUBLIC_FIELDS,
    orderBy: { startsOn: "desc" },
  });
}

export async function listEventsOf(user: User): Promise<(PublicEvent & { roles: Role[] })[]> {
  const mine = { userId: user.id };
  const events = await db().event.findMany({
    where: user.isAdmin ? {} : { memberships: { some: mine } },
    select: { ...PUBLIC_FIELDS, memberships: { where: mine } },
    orderBy: { startsOn: "desc" },
  });
  return events.map(({ memberships, ...event }) => ({
    ...event,
    roles: user.isAdmin ? ["organizer"] : memberships.map(({ role }) => role),
  }));
}

export interface Choices {
  tracks: { id: string; name: string }[];
  formats: { id: string; name: string; minutes: number }[];
}

export async function readChoices(eventId: string, queries: Queries = db()): Promise<Choices> {
  const query = { where: { eventId }, orderBy: { position: "asc" } } as const;
  return {
    tracks: await queries.track.findMany({ ...query, select: { id: true, name: true } }),
    formats: await queries.format.findMany({ ...query, select: { id: true, name: true, minutes: true } }),
  };
}

/** Null if the stored policy cannot be read, which every caller must take to mean "stop". */
export function policyOf(event: Pick<Event, "policy">): CardPolicy | null {
  return cardPolicySchema.safeParse(event.policy).data ?? null;
}

export function readablePolicy(event: Pick<Event, "policy">): CardPolicy {
  const policy = policyOf(event);
  if (!policy)
    throw new Refusal("invalid", "The event's card rules cannot be read. Save them again on the Agent page.");
  return policy;
}
