import { type Problem, quote, warning } from "../problem";
import { guessField } from "../tables/guess-columns";
import { byField, entryNumber, isObject, type JsonObject, list, object, objects, text } from "./json-values";
import { type Person, person, type RawEntry, type Source } from "./source";

/** The API's All, GridSmart, Sessions and Speakers views. */
export function readSessionize(json: unknown): Source | null {
  const root = object(json);
  const groups = Array.isArray(json) ? objects(json) : [root];
  if (groups.length > 0 && groups.every((record) => "fullName" in record && "tagLine" in record)) {
    return { format: "Sessionize speakers JSON", entries: [], people: groups.map(readSpeaker) };
  }
  // A grid lists each session twice, by room and by time.
  const gridRooms = groups.flatMap((day) => objects(day.rooms)).filter((room) => "sessions" in room);
  const isSession = (record: JsonObject): boolean => "isServiceSession" in record || "startsAt" in record;
  const sessions = [
    ...gridRooms.flatMap((room) =>
      objects(room.sessions).map((session): JsonObject => ({ room: room.name, ...session })),
    ),
    ...groups.flatMap((group) => objects(group.sessions)),
    ...groups.filter((record) => "isServiceSession" in record),
  ];
  if (!sessions.some(isSession)) return null;

  const rooms = byField(root.rooms, "id");
  const speakers = byField(root.speakers, "id");
  const choices = new Map(
    objects(root.categories).flatMap((category) => choicesOf(category).map((choice) => [choice.id, choice])),
  );
  const problems: Problem[] = [];

  const entries = sessions.map((session, index): RawEntry => {
    const where = entryNumber(index);
    const chosen = [
      ...list(session.categoryItems).flatMap((id) => choices.get(text(id)) ?? []),
      ...objects(session.categories).flatMap(choicesOf),
    ];
    const choice = (field: string): string | undefined => chosen.find((item) => item.field === field)?.name;
    const service = session.isServiceSession === true;
    return {
      where,
      key: text(session.id),
      title: text(session.title),
      description: text(session.description),
      language: choice("language"),
      track: choice("track"),
      format: choice("format") ?? (service ? "Service session" : ""),
      state: text(session.status),
      room:
        text(session.room) ||
        text(rooms.get(text(session.roomId))) ||
        (session.roomId ? `Room ${text(session.roomId)}` : ""),
      start: text(session.startsAt),
      end: text(session.endsAt),
      service,
      plenary: service && session.isPlenumSession === true,
      confirmed: session.isConfirmed === true,
      speakers: list(session.speakers).flatMap((reference) => {
        const speaker = isObject(reference) ? reference : speakers.get(text(reference));
        if (!speaker)
          problems.push(warning(where, `Speaker ${quote(text(reference))} is not in the file's list of speakers.`));
        return speaker ? [readSpeaker(speaker)] : [];
      }),
    };
  });
  return {
    format: gridRooms.length > 0 ? "Sessionize grid JSON" : "Sessionize JSON",
    rooms: [...rooms.values(), ...gridRooms].map(text),
    entries,
    problems,
  };
}

/** Track, format and language are categories that each event names itself. */
function choicesOf(category: JsonObject): { id: string; name: string; field: string | null }[] {
  const field = guessField(text(category.title) || text(category.name));
  return objects(category.items ?? category.categoryItems).map((item) => ({
    id: text(item.id),
    name: text(item),
    field,
  }));
}

function readSpeaker(speaker: JsonObject): Person {
  return person({
    key: text(speaker.id),
    name: text(speaker.fullName) || text(speaker.name) || `${text(speaker.firstName)} ${text(speaker.lastName)}`,
    biography: text(speaker.bio),
  });
}
