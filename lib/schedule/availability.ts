import type { Scope } from "@/lib/auth/scope";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Queries } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { parseHours } from "./day-hours";
import { datesOf, type PersonWithRows, readPeople } from "./people";
import { schedulable } from "./read-schedule";
import { requireUnchanged } from "./seen";

/** An organizer reaches every speaker who may be scheduled; a speaker, those of their own proposal. */
function peopleFor(queries: Queries, scope: Scope | SpeakerScope): Promise<PersonWithRows[]> {
  // By the announced state, or the page would give a decision away.
  const own = scope.role === "speaker" && ({ id: scope.proposalId, announcedState: "accepted" } as const);
  return readPeople(queries, own || schedulable(scope.event));
}

export function listAvailability(scope: Scope | SpeakerScope): Promise<PersonWithRows[]> {
  return peopleFor(db(), scope);
}

/** Replaces the availability of `speakerId`, if it is still as `seen`. With no hours at all they can speak at any time. */
export async function saveAvailability(scope: Scope | SpeakerScope, fields: Record<string, string>): Promise<void> {
  const spans = parseHours(fields, scope.event.timeZone);
  await changeEvent(scope, async ({ tx, record }) => {
    const person = (await peopleFor(tx, scope)).find(({ rowIds }) => rowIds.includes(fields.speakerId ?? ""));
    if (!person) throw new Refusal("missing", "This speaker has no talk to schedule.");
    requireUnchanged(person.availability, fields.seen);
    for (const speakerId of person.rowIds) {
      await tx.availability.deleteMany({ where: { speakerId } });
      await tx.availability.createMany({ data: spans.map((span) => ({ speakerId, ...datesOf(span) })) });
    }
    record({ kind: "schedule_changed", facts: { speakerId: person.id, windows: spans.length } });
  });
}
