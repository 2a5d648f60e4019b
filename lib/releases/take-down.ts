import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Prisma } from "@/lib/platform/database/types";
import { parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { foldForSearch } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { dropMoveMail } from "./draft-move-mail";

const STEPS = {
  hide_session: { takenDown: true },
  show_session: { takenDown: false },
  hide_card: { cardTakenDown: true },
  show_card: { cardTakenDown: false },
} as const;

export type TakeDownStep = keyof typeof STEPS;

const takeDownSchema = z.object({
  proposalId: z.uuid("Choose a session."),
  step: z.enum(Object.keys(STEPS) as TakeDownStep[], "Choose what to take down or put back."),
});

/** Hides a session or its card from the public at once, or shows it again. It is part of no release, so it holds in all. */
export async function changeTakeDown(scope: Scope, input: unknown): Promise<TakeDownStep> {
  requirePerson(scope);
  const { proposalId, step } = parseInput(takeDownSchema, input);
  await changeEvent(scope, async (change) => {
    const { tx, event, record } = change;
    const { count } = await tx.proposal.updateMany({
      where: { ...proposalsOf(scope), id: proposalId },
      data: STEPS[step],
    });
    if (count === 0) throw new Refusal("missing", "This event has no such proposal.");
    if (step === "hide_session") await dropMoveMail(change, [proposalId]);
    await tx.event.update({ where: { id: event.id }, data: { publicVersion: { increment: 1 } } });
    record({ kind: "take_down", proposalId, facts: { step } });
  });
  return step;
}

export interface TakeDown {
  id: string;
  number: number;
  title: string;
  takenDown: boolean;
  cardTakenDown: boolean;
}

const MOST_FOUND = 20;

export function listTakeDowns(scope: Scope): Promise<TakeDown[]> {
  return read(scope, { OR: [{ takenDown: true }, { cardTakenDown: true }] });
}

/** Proposals that could be taken down, by id or by search. A withdrawn one may be public still, so all states count. */
export function findTakeDowns(scope: Scope, by: { id: string } | { search: string }): Promise<TakeDown[]> {
  if ("id" in by) return read(scope, { id: by.id });
  const contains = foldForSearch(by.search.replaceAll("\0", "").trim());
  const byText = { revision: { OR: [{ searchText: { contains } }, { searchName: { contains } }] } };
  return read(scope, /^\d{1,9}$/.test(contains) ? { number: Number(contains) } : byText, MOST_FOUND);
}

async function read(scope: Scope, where: Prisma.ProposalWhereInput, take?: number): Promise<TakeDown[]> {
  const proposals = await db().proposal.findMany({
    where: { ...where, ...proposalsOf(scope) },
    select: { id: true, number: true, takenDown: true, cardTakenDown: true, revision: { select: { title: true } } },
    orderBy: { number: "asc" },
    take,
  });
  return proposals.map(({ revision, ...proposal }) => ({ ...proposal, ...revision }));
}
