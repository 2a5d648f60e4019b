import { operatorScope, type Scope } from "@/lib/auth/scope";
import { fromLocal } from "@/lib/platform/time";
import { decide } from "@/lib/proposals/decide";
import { anEvent, submit } from "@/lib/testing/factories";
import { changeSlots } from "../change-slots";
import { readCheckedSchedule } from "../read-schedule";
import { listRooms, saveRoom } from "../rooms";
import { changeOf, type SlotValues } from "../schedule";

export const scheduleOf = async ({ event }: Scope) => readCheckedSchedule(await operatorScope(event.slug));

/** A time on the event's first day. */
export const at = ({ event }: Scope, clock: string) => +fromLocal(`${event.startsOn}T${clock}`, event.timeZone);

/** An event with two rooms and an accepted talk, "Talk 1" and so on, by each of the speakers named. */
export async function aProgramme(
  speakers: string[],
  { hours = "09:00-12:00", ...details }: Record<string, string> = {},
) {
  const scope = await anEvent(details);
  for (const name of ["Hall", "Annex"]) await saveRoom(scope, { name, [`hours-${scope.event.startsOn}`]: hours });
  const talks = [];
  for (const [i, name] of speakers.entries()) {
    const speaker = { name, email: `${name.toLowerCase()}@example.org`, biography: "" };
    talks.push(await submit(scope, { title: `Talk ${i + 1}`, speakers: [speaker] }));
  }
  await decide(
    scope,
    talks.map(({ id }) => id),
    "accepted",
  );
  const [hall, annex] = (await listRooms(scope)).map(({ id }) => id);
  return { scope, talks, hall: hall!, annex: annex! };
}

/** Changes the first slot of the talk with that number. */
export async function edit(scope: Scope, number: number, values: Partial<SlotValues>) {
  const change = changeOf(await slotOf(scope, number), values);
  return { ...(await changeSlots(scope, { changes: [change] })), change };
}

export async function slotOf(scope: Scope, number: number) {
  const { talks, slots } = await scheduleOf(scope);
  const talk = talks.find((candidate) => candidate.number === number)!;
  return slots.find(({ proposalId }) => proposalId === talk.id)!;
}
