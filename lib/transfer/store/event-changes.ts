import type { Event, Prisma, Queries } from "@/lib/platform/database/types";
import { toLocal } from "@/lib/platform/time";
import type { CardPolicy } from "@/lib/policy/card-policy";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import type { Reading } from "../read/entry";

export type Calendar = Pick<Event, "timeZone" | "startsOn" | "endsOn">;

function datesOf({ entries, archive }: Reading, timeZone: string): Omit<Calendar, "timeZone"> | null {
  if (archive) return { startsOn: archive.event.startsOn, endsOn: archive.event.endsOn };
  const starts = entries.flatMap(({ placement }) => placement?.start ?? []).sort((a, b) => a - b);
  const [startsOn, endsOn] = [starts[0], starts.at(-1)].map(
    (start) => start !== undefined && toLocal(start, timeZone).slice(0, 10),
  );
  return startsOn && endsOn ? { startsOn, endsOn } : null;
}

/** The zone and days of an event made for this file. With no times in it, they are placeholders. */
export function calendarFor(reading: Reading): Calendar {
  const timeZone = reading.timeZone?.name ?? "UTC";
  const today = toLocal(Date.now(), timeZone).slice(0, 10);
  return { timeZone, ...(datesOf(reading, timeZone) ?? { startsOn: today, endsOn: today }) };
}

/** An event with no schedule yet takes the file's zone and days. Any other keeps its zone, and its days only grow. */
export async function calendarAfter(queries: Queries, event: Event, reading: Reading): Promise<Calendar> {
  const unscheduled = (await queries.slot.count({ where: { eventId: event.id, start: { not: null } } })) === 0;
  const named = reading.timeZone?.origin === "offsets" ? undefined : reading.timeZone?.name;
  const timeZone = (unscheduled && named) || event.timeZone;
  const dates = datesOf(reading, timeZone);
  if (!dates) return { timeZone: event.timeZone, startsOn: event.startsOn, endsOn: event.endsOn };
  const apart = dates.endsOn < event.startsOn || event.endsOn < dates.startsOn;
  if (unscheduled && apart) return { timeZone, ...dates };
  const [startsOn = "", , , endsOn = ""] = [dates.startsOn, dates.endsOn, event.startsOn, event.endsOn].sort();
  return { timeZone, startsOn, endsOn };
}

/** The settings in Stagedoor's own JSON. Only an event with no proposals takes them. */
export async function settingsAfter(
  queries: Queries,
  event: Event,
  { archive }: Reading,
): Promise<(Prisma.EventUpdateInput & { policy?: CardPolicy }) | null> {
  const settings = archive?.event.settings;
  if (!settings || (await queries.proposal.count({ where: proposalsOf({ event }) })) > 0) return null;
  const { policy, ...rest } = settings;
  return { ...rest, ...(policy && { policy, policyVersion: { increment: 1 } }) };
}
