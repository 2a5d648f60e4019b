import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { ReviewRound } from "@/lib/platform/database/types";
import { parseInput, requiredLine } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { balance, type Need } from "./balance";
import { refreshCopies } from "./copies";
import { othersProposals, teamAuthors } from "./own-talks";
import { IN_ROUND } from "./projection";
import { listRemits, requireReviewer, suits } from "./remits";
import { currentRound } from "./rounds";

interface Standing {
  id: string;
  trackId: string | null;
  language: string;
  assigned: string[];
  scored: string[];
  /** Abstained, or declared a conflict of interest. */
  passed: string[];
}

async function standings({ tx, event }: Change, round: ReviewRound): Promise<Standing[]> {
  const inEvent = proposalsOf({ event });
  const proposals = await tx.proposal.findMany({
    where: { ...inEvent, ...IN_ROUND.proposal, reviewCopy: { inRound: true } },
    select: { id: true, trackId: true, revision: { select: { language: true } } },
    orderBy: { number: "asc" },
  });
  const byId = new Map<string, Standing>(
    proposals.map(({ id, trackId, revision }) => [
      id,
      { id, trackId, ...revision, assigned: [], scored: [], passed: [] },
    ]),
  );
  for (const { proposalId, reviewerId } of await tx.assignment.findMany({ where: { proposal: inEvent } }))
    byId.get(proposalId)?.assigned.push(reviewerId);
  const select = { proposalId: true, reviewerId: true, outcome: true } as const;
  for (const { proposalId, reviewerId, outcome } of await tx.review.findMany({ where: { roundId: round.id }, select }))
    byId.get(proposalId)?.[outcome === "scored" ? "scored" : "passed"].push(reviewerId);
  return [...byId.values()];
}

/**
 * Tops each proposal up to the round's number of reviewers. It keeps what is assigned or scored, and replaces whoever
 * has passed or left the team. `short` counts the proposals that too few reviewers suit.
 */
export async function assignReviewers(scope: Scope): Promise<{ added: number; short: number }> {
  await refreshCopies(scope);
  return changeEvent(scope, async (change) => {
    const { tx, event } = change;
    const round = await currentRound(tx, event.id);
    const team = await listRemits(tx, event.id);
    if (!team.some(({ takesPart }) => takesPart))
      throw new Refusal(
        "invalid",
        "Nobody takes part yet. Invite reviewers on the Team page, or let an organizer take part.",
      );
    const isAuthor = await teamAuthors(tx, event.id);
    const proposals = await standings(change, round);
    const places = new Map(team.map(({ userId }, place) => [userId, place]));
    const loads = team.map(() => 0);
    const kept = proposals.map(({ id, assigned, passed }) =>
      assigned.filter((userId) => places.has(userId) && !passed.includes(userId) && !isAuthor(userId, id)),
    );
    const needs = proposals.map((proposal, index): Need => {
      const covering = new Set([...kept[index]!, ...proposal.scored]);
      for (const userId of covering) if (places.has(userId)) loads[places.get(userId)!]!++;
      const free = (userId: string): boolean =>
        !covering.has(userId) && !proposal.passed.includes(userId) && !isAuthor(userId, proposal.id);
      return {
        wanted: round.reviewsWanted - covering.size,
        eligible: team.flatMap((remit, place) => (suits(remit, proposal) && free(remit.userId) ? place : [])),
      };
    });
    const added = balance(needs, loads).map((chosen) => chosen.map((place) => team[place]!.userId));
    await tx.assignment.deleteMany({ where: { proposal: { eventId: event.id } } });
    await tx.assignment.createMany({
      data: proposals.flatMap(({ id }, index) =>
        [...kept[index]!, ...added[index]!].map((reviewerId) => ({ proposalId: id, reviewerId })),
      ),
    });
    const result = {
      added: added.flat().length,
      short: needs.filter(({ wanted, eligible }) => eligible.length < wanted).length,
    };
    change.record({ kind: "review_changed", facts: { round: round.number, assigned: result.added } });
    return result;
  });
}

/** Takes back one reviewer's assignments, or everyone's. Reviews stay. */
export async function clearAssignments(scope: Scope, reviewerId?: string): Promise<void> {
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { count } = await tx.assignment.deleteMany({ where: { reviewerId, proposal: { eventId: event.id } } });
    record({ kind: "review_changed", facts: { unassigned: count } });
  });
}

const byHandSchema = z.object({
  proposalId: requiredLine(100),
  reviewerId: requiredLine(100),
  remove: z.coerce.boolean().default(false),
});

export async function assignByHand(scope: Scope, input: unknown): Promise<void> {
  const { remove, ...assignment } = parseInput(byHandSchema, input);
  const { proposalId, reviewerId } = assignment;
  await changeEvent(scope, async ({ tx, event, record }) => {
    if (!(await tx.proposal.count({ where: { ...(await othersProposals(tx, scope)), id: proposalId } })))
      throw new Refusal("missing", "This proposal does not exist, or is your own.");
    await tx.assignment.deleteMany({ where: assignment });
    if (!remove) {
      await requireReviewer(tx, event.id, reviewerId);
      const declared = await tx.review.count({ where: { ...assignment, outcome: "conflict" } });
      if (declared > 0 || (await teamAuthors(tx, event.id))(reviewerId, proposalId))
        throw new Refusal("invalid", "This person has a conflict of interest with the proposal.");
      await tx.assignment.create({ data: assignment });
    }
    record({ kind: "review_changed", facts: { [remove ? "unassigned" : "assigned"]: 1 } });
  });
}
