import { frabStart } from "./frab-time";
import { entryNumber, isObject, list, object, objects, text } from "./json-values";
import { type Person, person, type Source } from "./source";

export function readFrabJson(json: unknown): Source | null {
  const schedule = object(object(json).schedule ?? json);
  const conference = object(schedule.conference);
  const days = conference.days ?? schedule.days;
  if (!isObject(schedule.conference) || !Array.isArray(days)) return null;

  const listed = objects(days).flatMap((day) =>
    Object.entries(object(day.rooms)).flatMap(([room, events]) =>
      objects(events).map((event) => ({ day, room, event })),
    ),
  );
  return {
    format: "frab JSON",
    event: { name: text(conference.title), timeZone: text(conference.time_zone_name) },
    rooms: list(conference.rooms).map(text),
    entries: listed.map(({ day, room, event }, index) => ({
      where: entryNumber(index),
      key: text(event.guid) || text(event.id),
      title: text(event.title),
      subtitle: text(event.subtitle),
      abstract: text(event.abstract),
      description: text(event.description),
      language: text(event.language),
      track: text(event.track),
      format: text(event.type),
      duration: text(event.duration),
      room: text(event.room) || room,
      ...frabStart({
        date: text(event.date),
        start: text(event.start),
        day: text(day.date),
        dayChange: text(day.day_start),
      }),
      end: text(event.duration) ? "" : text(event.end),
      speakers: list(event.persons).map(readPerson),
    })),
  };
}

function readPerson(value: unknown): Person {
  const speaker = object(value);
  return person({
    key: text(speaker.code) || text(speaker.guid) || text(speaker.id),
    name: text(speaker.public_name) || text(speaker.full_public_name) || text(value),
    email: text(speaker.email),
    biography: text(speaker.biography) || text(speaker.abstract),
  });
}
