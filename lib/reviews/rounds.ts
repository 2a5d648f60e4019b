import type { Scope } from "@/lib/auth/scope";
import type { Queries, ReviewRound } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";

export function currentRound(queries: Queries, eventId: string): Promise<ReviewRound> {
  return queries.reviewRound.findFirstOrThrow({ where: { eventId }, orderBy: { number: "desc" } });
}

/** The current round, provided that it is the one that a form was filled in for. */
export async function sameRound(queries: Queries, eventId: string, roundId: string): Promise<ReviewRound> {
  const round = await currentRound(queries, eventId);
  if (round.id !== roundId) throw new Refusal("stale", "A new round has begun since you opened this. Reload the page.");
  return round;
}

export function listRounds({ event }: Scope): Promise<ReviewRound[]> {
  return db().reviewRound.findMany({ where: { eventId: event.id }, orderBy: { number: "asc" } });
}

/** The round with this number, or else the latest that has a score. */
export async function roundToRank({ event }: Scope, number?: number): Promise<ReviewRound> {
  const which = number ? { number } : { reviews: { some: { score: { not: null } } } };
  const round = await db().reviewRound.findFirst({
    where: { eventId: event.id, ...which },
    orderBy: { number: "desc" },
  });
  return round ?? currentRound(db(), event.id);
}
