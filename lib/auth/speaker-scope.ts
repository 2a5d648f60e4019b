import type { Event } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { db } from "@/lib/platform/runtime";
import type { User } from "./scope";

declare const checked: unique symbol;

/** Proof that the caller may act as a speaker of one proposal. */
export interface SpeakerScope {
  readonly [checked]: true;
  event: Event;
  role: "speaker";
  actor: string;
  proposalId: string;
  /** Set if the caller is signed in and has claimed the proposal; null if they only hold its private link. */
  userId: string | null;
}

/** `access` is a private link's token, or the id of a proposal that the signed-in user has claimed. */
export async function speakerScope(slug: string, access: string, user: User | null): Promise<SpeakerScope | null> {
  const link = await db().privateLink.findFirst({ where: { tokenHash: sha256(access), revokedAt: null } });
  if (!link && !user) return null;
  const userId = link ? null : (user?.id ?? null);
  const proposal = await db().proposal.findFirst({
    where: {
      event: { slug },
      stagedBy: null,
      ...(link ? { id: link.proposalId } : { id: access, speakers: { some: { speaker: { userId } } } }),
    },
    select: { id: true, event: true },
  });
  if (!proposal) return null;
  const actor = userId ? `user:${userId}` : "speaker";
  return { event: proposal.event, role: "speaker", actor, proposalId: proposal.id, userId } as SpeakerScope;
}
