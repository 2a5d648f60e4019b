import { z } from "zod";
import { requirePerson, type Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { type Allowance, take, used } from "@/lib/platform/counters";
import type { Mandate } from "@/lib/platform/database/types";
import { parseInput, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { DAY, fromNow } from "@/lib/platform/time";
import type { ActionName } from "@/lib/policy/card";

const actionsSchema = z.array(z.literal("classify", "Only setting level and topics can be left to the agent.")).min(1);
const grantSchema = z.object({ actions: actionsSchema, perDay: wholeNumber(1, 100_000), days: wholeNumber(1, 365) });

export interface MandateView extends Pick<Mandate, "id" | "perDay" | "expiresAt" | "createdAt"> {
  state: "active" | "revoked" | "expired";
  usedToday: number;
}

function dailyUse({ id, perDay }: Mandate): Allowance {
  return { name: `mandate:${id}`, limit: perDay, windowMs: DAY };
}

export async function grantMandate(scope: Scope, input: unknown): Promise<string> {
  requirePerson(scope);
  const { actions, perDay, days } = parseInput(grantSchema, input);
  return changeEvent(scope, async ({ tx, event, actor, record }) => {
    const expiresAt = fromNow(days * DAY);
    const { id } = await tx.mandate.create({
      data: { eventId: event.id, actions, perDay, expiresAt, grantedBy: actor },
    });
    record({ kind: "mandate_granted", facts: { mandateId: id, actions, perDay, expiresAt: expiresAt.toISOString() } });
    return id;
  });
}

export async function revokeMandate(scope: Scope, mandateId: string): Promise<void> {
  requirePerson(scope);
  await changeEvent(scope, async ({ tx, event, now, record }) => {
    const { count } = await tx.mandate.updateMany({
      where: { id: mandateId, eventId: event.id, revokedAt: null },
      data: { revokedAt: now },
    });
    if (count === 0) throw new Refusal("stale", "This mandate has already been revoked.");
    record({ kind: "mandate_revoked", facts: { mandateId } });
  });
}

/** Uses one of today's actions from a mandate that covers `action`, and names it. Finding none gives no authority. */
export async function spendMandate({ tx, event, now }: Change, action: ActionName): Promise<string | null> {
  const live = await tx.mandate.findMany({
    where: { eventId: event.id, revokedAt: null, expiresAt: { gt: now } },
    orderBy: { expiresAt: "asc" },
  });
  for (const mandate of live) {
    const covers = actionsSchema.safeParse(mandate.actions).data?.some((covered) => covered === action);
    if (covers && (await take(tx, dailyUse(mandate)))) return mandate.id;
  }
  return null;
}

export async function listMandates(scope: Scope): Promise<MandateView[]> {
  const mandates = await db().mandate.findMany({
    where: { eventId: scope.event.id },
    orderBy: { createdAt: "desc" },
    take: 100,
  });
  const counts = await used(db(), mandates.map(dailyUse));
  return mandates.map(({ id, perDay, expiresAt, createdAt, revokedAt }, index) => ({
    ...{ id, perDay, expiresAt, createdAt },
    state: revokedAt ? "revoked" : expiresAt <= new Date() ? "expired" : "active",
    usedToday: counts[index] ?? 0,
  }));
}
