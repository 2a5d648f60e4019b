import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Queries } from "@/lib/platform/database/types";
import { parseInput, storableText } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { cardSchema } from "@/lib/policy/card";
import { findProposal, proposalsOf } from "@/lib/proposals/find-proposal";
import type { PublicCard } from "@/lib/releases/programme";
import { changeOwn } from "./change-own";

export const CORRECTION_LIMIT = 1_000;

/** Only accepted talks get a card approved, so showing one any earlier would give the decision away. */
export async function approvedCard(queries: Queries, proposalId: string): Promise<PublicCard | null> {
  const stored = await queries.card.findFirst({
    where: {
      approvedAt: { not: null },
      revision: { proposal: { id: proposalId, announcedState: "accepted", cardTakenDown: false } },
    },
    orderBy: { number: "desc" },
  });
  const card = cardSchema.safeParse(stored?.approved).data;
  if (!stored || !card) return null;
  const { summary, takeaways, level, topics } = card;
  return { summary: summary.text, takeaways: takeaways.map(({ text }) => text), level, topics, writer: stored.writer };
}

export async function readOwnCard(
  scope: SpeakerScope,
): Promise<{ card: PublicCard; correction: string | null } | null> {
  const card = await approvedCard(db(), scope.proposalId);
  if (!card) return null;
  const correction = await db().cardCorrection.findUnique({ where: { proposalId: scope.proposalId } });
  return { card, correction: correction?.text ?? null };
}

const correctionSchema = z.object({ correction: storableText(CORRECTION_LIMIT).min(1, "Say what is wrong.") });

/** The request is for organizers to read. It changes no card, and no model gets it. A second one replaces the first. */
export async function askForCorrection(scope: SpeakerScope, input: unknown): Promise<void> {
  const { correction: text } = parseInput(correctionSchema, input);
  await changeOwn(scope, async ({ tx, record }, { id: proposalId }) => {
    if (!(await approvedCard(tx, proposalId))) throw new Refusal("stale", "There is no approved card to correct.");
    await tx.cardCorrection.upsert({ where: { proposalId }, create: { proposalId, text }, update: { text } });
    record({ kind: "correction", proposalId, facts: { open: true } });
  });
}

export async function readCorrection(scope: Scope, proposalId: string): Promise<string | null> {
  return (await db().cardCorrection.findFirst({ where: { proposalId, proposal: proposalsOf(scope) } }))?.text ?? null;
}

/** `text` is the request as the organizer read it: one that was reworded since stays open. */
export async function closeCorrection(scope: Scope, proposalId: string, text: string): Promise<void> {
  await changeEvent(scope, async (change) => {
    const { id } = await findProposal(change, proposalId);
    const { count } = await change.tx.cardCorrection.deleteMany({ where: { proposalId: id, text } });
    if (count === 0) throw new Refusal("stale", "This request was closed or reworded. Reload and look again.");
    change.record({ kind: "correction", proposalId: id, facts: { open: false } });
  });
}
