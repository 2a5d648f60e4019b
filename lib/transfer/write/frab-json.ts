import { jsonText } from "./feed-text";
import type { FrabEvent, FrabSchedule } from "./frab-schedule";

/** The schema refuses other zone names, such as US/Pacific. Each time carries its offset anyway. */
const ALLOWED_ZONE = /^[A-Z][a-z]+\/[A-Z][a-z]+|UTC$/;

function eventObject({ persons, ...event }: FrabEvent): object {
  // The schema allows either `name`, or `id` with `public_name`, and never both.
  return { ...event, persons: persons.map(({ guid, name, biography }) => ({ guid, name, biography })), links: [] };
}

export function writeFrabJson({ version, conference, rooms, days }: FrabSchedule): string {
  return jsonText({
    $schema: "https://c3voc.de/schedule/schema.json",
    generator: { name: "Stagedoor" },
    schedule: {
      version,
      conference: {
        ...conference,
        time_zone_name: ALLOWED_ZONE.test(conference.time_zone_name) ? conference.time_zone_name : undefined,
        daysCount: days.length,
        rooms,
        days: days.map((day) => ({
          index: day.index,
          date: day.date,
          day_start: day.start,
          day_end: day.end,
          rooms: Object.fromEntries(day.rooms.map(([name, events]) => [name, events.map(eventObject)])),
        })),
      },
    },
  });
}
