import { entryNumber, isObject, type JsonObject, object, objects, text } from "./json-values";
import { type Person, person, type Source } from "./source";

/** The organizer's download, which is flat and has no ids, and the API, which nests `talk` and `profile`. */
export function readPaperCall(json: unknown): Source | null {
  const records = objects(json);
  const talkOf = (record: JsonObject): JsonObject => (isObject(record.talk) ? record.talk : record);
  if (!records.some((record) => "title" in talkOf(record) && ("talk_format" in talkOf(record) || "profile" in record)))
    return null;
  return {
    format: "PaperCall JSON",
    entries: records.map((record, index) => {
      const talk = talkOf(record);
      return {
        where: entryNumber(index),
        key: text(record.id),
        title: text(talk.title),
        abstract: text(talk.abstract),
        description: text(talk.description),
        notes: [text(talk.notes), text(record.additional_info)].filter(Boolean).join("\n\n"),
        format: text(talk.talk_format),
        state: text(record.state),
        confirmed: record.confirmed === true,
        speakers: [object(record.profile ?? record), ...objects(record.co_presenter_profiles)].map(readProfile),
      };
    }),
  };
}

function readProfile(profile: JsonObject): Person {
  return person({ name: text(profile.name), email: text(profile.email), biography: text(profile.bio) });
}
