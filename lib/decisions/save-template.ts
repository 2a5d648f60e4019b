import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { TEMPLATE_KINDS } from "@/lib/mail/templates";
import { wordingSchema } from "@/lib/mail/wording";
import { parseInput } from "@/lib/platform/parse-input";
import { draftDecisionMail } from "./decision-mail";
import { rebuildReminders } from "./reminders";

/** Saves a template, or with `null` returns to the built-in one. Drafts that wait take the new wording. */
export async function saveTemplate(scope: Scope, which: unknown, input: unknown): Promise<void> {
  const kind = parseInput(z.enum(TEMPLATE_KINDS, "Choose a template."), which);
  const wording = parseInput(wordingSchema.nullable(), input);
  await changeEvent(scope, async (change) => {
    const place = { eventId: change.event.id, kind };
    await change.tx.mailTemplate.deleteMany({ where: place });
    if (wording) await change.tx.mailTemplate.create({ data: { ...place, ...wording } });
    change.record({ kind: "mail", facts: { template: kind }, record: wording ?? undefined });
    await rebuild(change);
  });
}

/** Catches the drafts up with titles, names and addresses that have changed. It changes no decision. */
export function rebuildDrafts(scope: Scope): Promise<void> {
  return changeEvent(scope, rebuild);
}

async function rebuild(change: Change): Promise<void> {
  await draftDecisionMail(change);
  await rebuildReminders(change);
}
