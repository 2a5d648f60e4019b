import type { Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Prisma } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { changeState } from "@/lib/proposals/decide";
import { findProposal, proposalsOf } from "@/lib/proposals/find-proposal";
import { draftDecisionMail } from "./decision-mail";
import type { Standing } from "./standings";

/** The filter for declined talks whose place is still open. */
export const OPEN_PLACE = { declinedAt: { not: null }, placeSettled: false } satisfies Prisma.ProposalWhereInput;

const SHOWN = 10;

export interface Offer<Talk> {
  declined: Talk;
  next: Talk | null;
}

/**
 * For each open place, the waitlisted talk that fits it best: of the same format and track if there is one, then of
 * the same format, since it must fit the slot, then of the same track. Among equals, the first in `ranked` wins.
 */
export async function findOffers(scope: Scope, ranked: Standing[]): Promise<Offer<Standing>[]> {
  const places = await db().proposal.findMany({
    where: { ...proposalsOf(scope), ...OPEN_PLACE },
    select: { id: true },
    orderBy: [{ declinedAt: "asc" }, { number: "asc" }],
    take: SHOWN,
  });
  let waiting = ranked.filter(({ state }) => state === "waitlisted");
  return places
    .flatMap(({ id }) => ranked.find((talk) => talk.id === id) ?? [])
    .map((declined) => {
      const fit = ({ formatId, trackId }: Standing): number =>
        2 * Number(formatId === declined.formatId) + Number(trackId === declined.trackId);
      const next = waiting.toSorted((a, b) => fit(b) - fit(a))[0] ?? null;
      waiting = waiting.filter((talk) => talk !== next);
      return { declined, next };
    });
}

/** Gives a declined talk's place to a waitlisted one, or with `null` stops offering it. */
export async function settlePlace(scope: Scope, declinedId: string, nextId: string | null): Promise<void> {
  await changeEvent(scope, async (change) => {
    const { count } = await change.tx.proposal.updateMany({
      where: { ...proposalsOf(change), ...OPEN_PLACE, id: declinedId },
      data: { placeSettled: true },
    });
    if (count === 0) throw new Refusal("stale", "This place has been settled already. Reload and look again.");
    if (nextId === null) return;
    if ((await findProposal(change, nextId)).state !== "waitlisted")
      throw new Refusal("stale", "That talk is no longer on the waiting list. Reload and look again.");
    await changeState(change, [nextId], "accepted");
    await draftDecisionMail(change, [nextId]);
  });
}
