import { refuse } from "../limits";
import { quote } from "../problem";
import { frabStart } from "./frab-time";
import { childText, content, elements, type XmlElement } from "./parse-xml";
import { person, type RawEntry, type Source } from "./source";

/** The schedule.xml of frab, pentabarf, pretalx, wafer and OSEM. */
export function readFrabXml(root: XmlElement): Source {
  if (root.name !== "schedule") refuse(`This XML starts with ${quote(root.name)}, where a programme has "schedule".`);
  const [conference] = elements(root, "conference");
  const days = [...elements(root, "day"), ...elements(conference, "day")];
  const dayChange = childText(conference, "day_change");

  const entries = days.flatMap((day) =>
    [day, ...elements(day, "room")].flatMap((room) =>
      elements(room, "event").map((event) =>
        readEvent(
          event,
          room.attributes.name,
          day.attributes.date ?? day.attributes.start?.slice(0, 10),
          dayChange || day.attributes.start,
        ),
      ),
    ),
  );
  return {
    format: dayChange ? "pentabarf XML" : "frab XML",
    event: {
      name: childText(conference, "title"),
      timeZone: childText(conference, "time_zone_name") || childText(conference, "timezone"),
      venue: [childText(conference, "venue"), childText(conference, "city")].filter(Boolean).join(", "),
    },
    rooms: days.flatMap((day) => elements(day, "room").map((room) => room.attributes.name ?? "")),
    entries,
  };
}

function readEvent(event: XmlElement, room = "", day = "", dayChange = ""): RawEntry {
  const field = (name: string): string => childText(event, name);
  return {
    where: `line ${event.line}`,
    key: event.attributes.guid || event.attributes.unique_id || event.attributes.id,
    title: field("title"),
    subtitle: field("subtitle"),
    abstract: field("abstract"),
    description: field("description"),
    language: field("language"),
    track: field("track"),
    format: field("type"),
    duration: field("duration"),
    room: field("room") || room,
    ...frabStart({ date: field("date"), start: field("start"), day, dayChange }),
    end: field("duration") ? "" : field("end"),
    speakers: elements(elements(event, "persons")[0], "person").map((speaker) =>
      person({
        key: speaker.attributes.guid || speaker.attributes.id || "",
        name: childText(speaker, "name") || content(speaker),
        biography: childText(speaker, "biography"),
      }),
    ),
  };
}
