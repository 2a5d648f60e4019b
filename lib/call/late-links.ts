import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import type { LateLink, Prisma } from "@/lib/platform/database/types";
import { randomToken, sha256 } from "@/lib/platform/hash";
import { parseInput, wholeNumber } from "@/lib/platform/parse-input";
import { db, runtime } from "@/lib/platform/runtime";
import { DAY, fromNow } from "@/lib/platform/time";

function usable(eventId: string): Prisma.LateLinkWhereInput {
  return { eventId, usesLeft: { gt: 0 }, expiresAt: { gt: new Date() } };
}

/** Returns the link, which is not stored and so cannot be shown again. */
export async function makeLateLink(scope: Scope, input: unknown): Promise<string> {
  const { uses, days } = parseInput(z.object({ uses: wholeNumber(1, 1_000), days: wholeNumber(1, 365) }), input);
  const token = randomToken();
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { id } = await tx.lateLink.create({
      data: { eventId: event.id, tokenHash: sha256(token), usesLeft: uses, expiresAt: fromNow(days * DAY) },
    });
    record({ kind: "call_changed", facts: { lateLinkId: id, step: "added", uses, days } });
  });
  return `${runtime().settings.url}/${scope.event.slug}/submit?late=${token}`;
}

export async function revokeLateLink(scope: Scope, id: string): Promise<void> {
  await changeEvent(scope, async ({ tx, event, record }) => {
    const { count } = await tx.lateLink.deleteMany({ where: { id, eventId: event.id } });
    if (count > 0) record({ kind: "call_changed", facts: { lateLinkId: id, step: "removed" } });
  });
}

export function listLateLinks(scope: Scope): Promise<Omit<LateLink, "tokenHash">[]> {
  return db().lateLink.findMany({
    where: usable(scope.event.id),
    omit: { tokenHash: true },
    orderBy: { createdAt: "asc" },
  });
}

/** When the link runs out, or null if it admits nobody. */
export async function lateUntil(eventId: string, token: string): Promise<Date | null> {
  const link = await db().lateLink.findFirst({ where: { ...usable(eventId), tokenHash: sha256(token) } });
  return link?.expiresAt ?? null;
}

/** Takes one use by a conditional update, so that two forms cannot share the last. */
export async function spendLateLink({ tx, event }: Change, token: string): Promise<boolean> {
  const { count } = await tx.lateLink.updateMany({
    where: { ...usable(event.id), tokenHash: sha256(token) },
    data: { usesLeft: { decrement: 1 } },
  });
  return count === 1;
}
