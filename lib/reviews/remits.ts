import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Queries } from "@/lib/platform/database/types";
import { parseInput, requiredLine } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";

/** What automatic assignment may give a member. An empty list means any. */
export interface MemberRemit {
  userId: string;
  name: string;
  takesPart: boolean;
  trackIds: string[];
  languages: string[];
}

/** Everyone on the team who can review. */
export async function listRemits(queries: Queries, eventId: string): Promise<MemberRemit[]> {
  const users = await queries.user.findMany({
    where: { memberships: { some: { eventId, role: { in: ["reviewer", "organizer"] } } } },
    select: { id: true, name: true, email: true, memberships: { where: { eventId, role: "reviewer" } } },
    orderBy: { email: "asc" },
  });
  const remits = new Map((await queries.remit.findMany({ where: { eventId } })).map((remit) => [remit.userId, remit]));
  return users.map(({ id, name, email, memberships }) => {
    const { takesPart = memberships.length > 0, trackIds = [], languages = [] } = remits.get(id) ?? {};
    return {
      userId: id,
      name: name || email,
      takesPart,
      trackIds: trackIds as string[],
      languages: languages as string[],
    };
  });
}

/** Whoever reads `pt` reads `pt-BR`. */
function baseLanguage(tag: string): string {
  return tag.split("-")[0]!.toLowerCase();
}

/** A proposal with no track or language suits everyone. */
export function suits(
  remit: MemberRemit,
  { trackId, language }: { trackId: string | null; language: string },
): boolean {
  const takes = (list: string[], value: string | null): boolean => !value || list.length === 0 || list.includes(value);
  return remit.takesPart && takes(remit.trackIds, trackId) && takes(remit.languages, baseLanguage(language));
}

export async function languagesInUse(scope: Scope): Promise<string[]> {
  const groups = await db().revision.groupBy({ by: ["language"], where: { proposal: proposalsOf(scope) } });
  return [...new Set(groups.map(({ language }) => baseLanguage(language)))].filter(Boolean).sort();
}

export async function requireReviewer(queries: Queries, eventId: string, userId: string): Promise<void> {
  if (!(await queries.membership.count({ where: { eventId, userId, role: { in: ["reviewer", "organizer"] } } })))
    throw new Refusal("missing", "This person is not a reviewer or an organizer of the event.");
}

const remitSchema = z.object({
  userId: requiredLine(100),
  takesPart: z.coerce.boolean().default(false),
  trackIds: z.array(requiredLine(100)).max(1_000).default([]),
  languages: z.array(requiredLine(35).transform(baseLanguage)).max(200).default([]),
});

export async function saveRemit(scope: Scope, input: unknown): Promise<void> {
  const { userId, ...remit } = parseInput(remitSchema, input);
  await changeEvent(scope, async ({ tx, event, record }) => {
    const key = { eventId: event.id, userId };
    await requireReviewer(tx, event.id, userId);
    await tx.remit.upsert({ where: { eventId_userId: key }, create: { ...key, ...remit }, update: remit });
    record({ kind: "review_changed", facts: { userId, takesPart: remit.takesPart } });
  });
}
