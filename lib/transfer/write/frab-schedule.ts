import { slugFrom } from "@/lib/events/event-details";
import { sha256 } from "@/lib/platform/hash";
import { DAY, fromLocal, HOUR } from "@/lib/platform/time";
import type { Programme } from "@/lib/releases/programme";
import { groupBy } from "@/lib/solver/group-by";
import { IMPORT_LIMITS } from "../limits";
import { NO_ROOM } from "../read/read-entry";
import { describeSession, sessionUrl } from "./feed-text";
import { hoursAndMinutes, isoWriter } from "./local-time";

/** The fields have the names of the frab formats, which differ only in how they nest them. */
export interface FrabEvent {
  guid: string;
  id: number;
  date: string;
  start: string;
  duration: string;
  room: string;
  slug: string;
  url: string;
  title: string;
  subtitle: string;
  track: string;
  type: string;
  language: string;
  abstract: string;
  description: string;
  persons: { id: number; guid: string; name: string; biography: string }[];
}

export interface FrabSchedule {
  version: string;
  conference: {
    acronym: string;
    title: string;
    start: string;
    end: string;
    timeslot_duration: string;
    time_zone_name: string;
    url: string;
  };
  rooms: { name: string; guid: string; capacity: number | null }[];
  days: { index: number; date: string; start: string; end: string; rooms: [name: string, events: FrabEvent[]][] }[];
}

/** A talk at 01:00 belongs to the evening before. */
const DAY_STARTS_AT = 4;

export function frabSchedule({ event, release, rooms, sessions, slots }: Programme, eventUrl: string): FrabSchedule {
  const iso = isoWriter(event.timeZone);
  const acronym = event.slug.replaceAll("-", "_").padEnd(4, "_");
  const sessionById = new Map(sessions.map((session) => [session.id, session]));
  const roomNames = new Map(rooms.map(({ id, name }) => [id, name]));
  const slotNumber = numbering(slots.map(({ id }) => id));
  const speakerNumber = numbering(sessions.flatMap(({ speakers }) => speakers.map(({ id }) => id)));

  const events = slots.flatMap((slot): FrabEvent[] => {
    const session = sessionById.get(slot.sessionId ?? "");
    if (!session) return [];
    const id = slotNumber(slot.id);
    const words = slugFrom(session.title).replace(/-$/, "");
    return [
      {
        guid: slot.id,
        id,
        date: iso(slot.start),
        start: iso(slot.start).slice(11, 16),
        duration: hoursAndMinutes(Math.min(slot.end - slot.start, IMPORT_LIMITS.minutes * 60_000)),
        room: roomNames.get(slot.roomId ?? "") ?? NO_ROOM,
        slug: `${acronym}-${id}-${words || "session"}`,
        url: sessionUrl(eventUrl, session),
        title: session.title,
        subtitle: "",
        track: session.track ?? "",
        type: session.format ?? "",
        language: session.language,
        ...describeSession(session),
        persons: session.speakers.map(({ id: guid, name, biography }) => ({
          id: speakerNumber(guid),
          guid,
          name,
          biography,
        })),
      },
    ];
  });

  const byDay = groupBy(events, ({ date }) => [shifted(date.slice(0, 19), -DAY_STARTS_AT * HOUR)]);
  // The XML schema asks for at least one day.
  const dates = byDay.size > 0 ? [...byDay.keys()].sort() : [event.startsOn];
  const dayStart = (date: string): string => iso(+fromLocal(`${date}T0${DAY_STARTS_AT}:00`, event.timeZone));
  const roomOrder = [...new Set([...roomNames.values(), NO_ROOM])];
  return {
    version: release?.name ?? "Draft",
    conference: {
      acronym,
      title: event.name,
      start: dates[0] ?? event.startsOn,
      end: dates.at(-1) ?? event.endsOn,
      timeslot_duration: "00:05",
      time_zone_name: event.timeZone,
      url: eventUrl,
    },
    rooms: rooms.map(({ id, name, capacity }) => ({ name, guid: id, capacity })),
    days: dates.map((date, index) => {
      const byRoom = groupBy(byDay.get(date) ?? [], ({ room }) => [room]);
      return {
        index: index + 1,
        date,
        start: dayStart(date),
        end: dayStart(shifted(`${date}T00:00`, DAY)),
        rooms: roomOrder.filter((name) => byRoom.has(name)).map((name) => [name, byRoom.get(name) ?? []]),
      };
    }),
  };
}

/** The calendar date, some time before or after a local time. */
function shifted(local: string, milliseconds: number): string {
  return new Date(Date.parse(`${local}Z`) + milliseconds).toISOString().slice(0, 10);
}

/** Clients want a 32-bit id too. It comes from the UUID, so it stays when other slots come and go. */
function numbering(uuids: string[]): (uuid: string) => number {
  const numbers = new Map<string, number>();
  const taken = new Set([0]);
  for (const uuid of [...new Set(uuids)].sort()) {
    let number = Number.parseInt(sha256(uuid).slice(0, 8), 16) % 2_000_000_000;
    while (taken.has(number)) number++;
    taken.add(number);
    numbers.set(uuid, number);
  }
  return (uuid) => numbers.get(uuid) ?? 0;
}
