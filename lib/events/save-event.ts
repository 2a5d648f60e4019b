import { z } from "zod";
import { requirePerson, type Scope, type User } from "@/lib/auth/scope";
import { changeEvent, changeEventIn } from "@/lib/ledger/change-event";
import type { Event } from "@/lib/platform/database/types";
import { invalidFields, parseInput, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { FIRST_ROUND } from "@/lib/reviews/criteria";
import { keepClockTimes } from "@/lib/schedule/keep-clock-times";
import { copySetUp } from "./copy-set-up";
import { eventDetailsSchema, slugFrom, slugSchema } from "./event-details";
import { saveChoices } from "./save-choices";

/** `input` has the fields of the event form. With no `slug`, one is made from the name. `earlier` lends its set-up. */
export async function createEvent(by: User | "cli", input: Record<string, unknown>, earlier?: Scope): Promise<Event> {
  if (by !== "cli" && !by.isAdmin) throw new Refusal("forbidden", "Only the administrator can make an event.");
  const { tracks, formats, ...details } = parseInput(eventDetailsSchema, input);
  const { slug } = parseInput(z.object({ slug: slugSchema }), { slug: input.slug || slugFrom(details.name) });
  return db().$transaction(async (tx) => {
    if (await tx.event.count({ where: { slug } }))
      throw invalidFields([{ field: "slug", message: "Another event has this address." }]);
    const event = await tx.event.create({
      data: { ...details, slug, policy: DEFAULT_POLICY, rounds: { create: FIRST_ROUND } },
    });
    if (by !== "cli") await tx.membership.create({ data: { eventId: event.id, userId: by.id, role: "organizer" } });
    await changeEventIn(tx, { event, actor: by === "cli" ? by : `user:${by.id}` }, async (change) => {
      await saveChoices(change, { tracks, formats });
      change.record({ kind: "event_created" });
      if (earlier) await copySetUp(change, earlier);
    });
    return event;
  });
}

export async function updateEvent(scope: Scope, input: unknown): Promise<void> {
  const { tracks, formats, ...details } = parseInput(eventDetailsSchema, input);
  const { keepInstants } = parseInput(z.object({ keepInstants: z.coerce.boolean().default(false) }), input);
  await changeEvent(scope, async (change) => {
    if (!keepInstants) await keepClockTimes(change, details.timeZone);
    await change.tx.event.update({
      where: { id: change.event.id },
      data: { ...details, publicVersion: { increment: 1 } },
    });
    await saveChoices(change, { tracks, formats });
    change.record({
      kind: "event_changed",
      facts: {
        opensAt: details.opensAt?.toISOString() ?? null,
        deadline: details.deadline?.toISOString() ?? null,
        timeZone: details.timeZone,
      },
    });
  });
}

export async function updateModelBudget(scope: Scope, input: unknown): Promise<void> {
  requirePerson(scope);
  const budget = parseInput(
    z.object({ dailyCalls: wholeNumber(0, 1_000_000), dailyTokens: wholeNumber(0, 2_000_000_000) }),
    input,
  );
  await changeEvent(scope, async ({ tx, event, record }) => {
    await tx.event.update({ where: { id: event.id }, data: budget });
    record({ kind: "event_changed", facts: budget });
  });
}
