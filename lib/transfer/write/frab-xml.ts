import { escapeUTF8 } from "entities";
import { withoutControls } from "./feed-text";
import type { FrabEvent, FrabSchedule } from "./frab-schedule";

type Value = string | number;

function escape(value: Value): string {
  return escapeUTF8(withoutControls(String(value)));
}

/** A list is child elements, already written; anything else is text. */
function element(name: string, attributes: Record<string, Value>, content: Value | string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  const inner = Array.isArray(content) ? ["", ...content, ""].join("\n") : escape(content);
  return `<${name}${written.join("")}>${inner}</${name}>`;
}

function fields(values: Record<string, Value>): string[] {
  return Object.entries(values).map(([name, value]) => element(name, {}, value));
}

function eventElement({ guid, id, persons, ...rest }: FrabEvent): string {
  const people = persons.map((person) => element("person", { id: person.id, guid: person.guid }, person.name));
  return element("event", { guid, id }, [...fields(rest), element("persons", {}, people)]);
}

export function writeFrabXml({ version, conference, days }: FrabSchedule): string {
  const schedule = element("schedule", {}, [
    element("generator", { name: "Stagedoor" }, ""),
    element("version", {}, version),
    element("conference", {}, fields({ ...conference, days: days.length })),
    ...days.map(({ rooms, ...day }) =>
      element(
        "day",
        day,
        rooms.map(([name, events]) => element("room", { name }, events.map(eventElement))),
      ),
    ),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${schedule}\n`;
}
