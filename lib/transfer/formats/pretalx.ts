import { type Problem, warning } from "../problem";
import { byField, entryNumber, isObject, type JsonObject, list, object, objects, text } from "./json-values";
import { type Person, person, type RawEntry, type Source } from "./source";

const EXPAND = "?expand=speakers,track,submission_type,slots.room";

/** The REST API's submissions, talks, slots, schedules and speakers, in the shapes from before and after 2025. */
export function readPretalxApi(json: unknown): Source | null {
  const root = object(json);
  const pages = Array.isArray(json) && objects(json).some((page) => "results" in page) ? objects(json) : [root];
  const records = objects(root.slots ?? (pages[0]?.results ? pages.flatMap((page) => list(page.results)) : json));
  const problems: Problem[] = [];
  if (pages.at(-1)?.next) {
    problems.push(
      warning("", `This is one page of a list of ${Number(root.count) || "more"}. Import the other pages too.`),
    );
  }
  const format = "pretalx API JSON";
  if (records.length > 0 && records.every((record) => "code" in record && "biography" in record)) {
    return { format, entries: [], people: records.map(readSpeaker), problems };
  }
  const talkOf = (record: JsonObject): JsonObject => (isObject(record.submission) ? record.submission : record);
  const isTalk = (record: JsonObject): boolean => "code" in talkOf(record) && "title" in talkOf(record);
  if (!records.some(isTalk)) return null;

  const talks = records.filter(isTalk);
  if (talks.map(talkOf).some(hasBareIds)) {
    problems.push(
      warning("", `Some speakers, tracks, rooms or times are bare ids. To get them, fetch the list with ${EXPAND}.`),
    );
  }
  return {
    format,
    entries: talks.flatMap((record, index) => {
      const talk = talkOf(record);
      const slots = talk === record ? objects([talk.slot, talk.slots].flat()) : [record];
      const entry = readTalk(talk, entryNumber(index));
      return slots.length > 0 ? slots.map((slot) => ({ ...entry, ...readSlot(slot) })) : [entry];
    }),
    breaks: [...objects(root.breaks), ...records.filter((record) => !isTalk(record))].map((slot, index) => ({
      where: `break ${index + 1}`,
      title: text(slot.description),
      speakers: [],
      ...readSlot(slot),
    })),
    problems,
  };
}

function hasBareIds(talk: JsonObject): boolean {
  const linked = [...list(talk.speakers), ...list(talk.slots)];
  const named = [talk.track, talk.submission_type, ...objects(talk.slots).map((slot) => slot.room)];
  return linked.some((value) => !isObject(value)) || named.some((value) => typeof value === "number");
}

function nameOrId(kind: string, value: unknown): string {
  return typeof value === "number" ? `${kind} ${value}` : text(value);
}

function readTalk(talk: JsonObject, where: string): RawEntry {
  return {
    where,
    key: text(talk.code),
    title: text(talk.title),
    abstract: text(talk.abstract),
    description: text(talk.description),
    notes: [text(talk.notes), text(talk.internal_notes)].filter(Boolean).join("\n\n"),
    language: text(talk.content_locale),
    track: nameOrId("Track", talk.track),
    format: nameOrId("Type", talk.submission_type),
    duration: text(talk.duration),
    state: text(talk.state),
    speakers: list(talk.speakers).map((speaker) =>
      isObject(speaker) ? readSpeaker(speaker) : person({ key: text(speaker), name: text(speaker) }),
    ),
  };
}

function readSlot(slot: JsonObject): Pick<RawEntry, "room" | "start" | "end"> {
  return { room: nameOrId("Room", slot.room), start: text(slot.start), end: text(slot.end) };
}

function readSpeaker(speaker: JsonObject): Person {
  return {
    key: text(speaker.code),
    name: text(speaker.name),
    email: text(speaker.email),
    biography: text(speaker.biography),
  };
}

/** The JSON behind pretalx's schedule page, where talks refer to rooms, tracks and speakers by id. */
export function readPretalxWidget(json: unknown): Source | null {
  const root = object(json);
  if (!Array.isArray(root.talks) || !Array.isArray(root.rooms) || !("timezone" in root)) return null;
  const rooms = byField(root.rooms, "id");
  const tracks = byField(root.tracks, "id");
  const speakers = byField(root.speakers, "code");
  const all = objects(root.talks).map((talk, index) => ({
    ...readTalk(
      {
        ...talk,
        track: tracks.get(text(talk.track)),
        speakers: list(talk.speakers).map((code) => speakers.get(text(code)) ?? code),
      },
      entryNumber(index),
    ),
    ...readSlot({ ...talk, room: rooms.get(text(talk.room)) ?? talk.room }),
  }));
  return {
    format: "pretalx schedule JSON",
    event: { timeZone: text(root.timezone) },
    rooms: root.rooms.map(text),
    entries: all.filter((entry) => entry.key),
    breaks: all.filter((entry) => !entry.key),
  };
}
