import { findFaults } from "@/lib/gate/faults";
import { MINUTE } from "@/lib/platform/time";
import type { RawEntry } from "../formats/source";
import { IMPORT_LIMITS } from "../limits";
import { error, type Problem, quote, warning } from "../problem";
import { parseLanguage } from "../values/language";
import { minutesInName } from "../values/minutes";
import { joinTexts, readableText } from "../values/readable-text";
import { type EntryState, meansConfirmed, parseState } from "../values/state";
import { label, storable } from "../values/storable";
import type { Entry, EntrySpeaker } from "./entry";
import type { Timing } from "./read-times";

export const DEFAULT_MINUTES = 30;
export const NO_ROOM = "Room to be announced";
const UNTITLED = "Untitled session";

export function readEntry(raw: RawEntry, timing: Timing, speakers: EntrySpeaker[], problems: Problem[]): Entry {
  const warn = (message: string): void => void problems.push(warning(raw.where, message));
  const title = storable(raw.title);
  if (!title) warn(`It has no title, and is called "${UNTITLED}".`);
  const language = raw.language ? parseLanguage(raw.language) : "";
  if (language === null)
    warn(`The language ${quote(raw.language ?? "")} is not known, and was left out. Use a code such as en.`);
  const format = label(raw.format);
  const minutes = timing.minutes ?? minutesInName(format);
  const state = readState(raw, timing.start !== null, warn);

  let placement: Entry["placement"] = null;
  if (timing.start !== null && state === "accepted") {
    if (!label(raw.room)) warn(`It has a time but no room, and is put in "${NO_ROOM}".`);
    if (minutes === null) warn(`It has no end or length, and is given ${DEFAULT_MINUTES} minutes.`);
    placement = {
      room: label(raw.room) || NO_ROOM,
      start: timing.start,
      end: timing.start + (minutes ?? DEFAULT_MINUTES) * MINUTE,
      id: raw.key,
      pinned: raw.service,
      plenary: raw.plenary,
    };
  }
  const subtitle = storable(raw.subtitle);
  const entry: Entry = {
    where: raw.where,
    // Merged schedules write 0 for "no id".
    key: /^0?$/.test(label(raw.key)) ? null : label(raw.key),
    title: title || UNTITLED,
    abstract: storable(joinTexts(readableText(raw.abstract), readableText(raw.description))),
    notes: [subtitle && `Subtitle: ${subtitle}`, storable(raw.notes)].filter(Boolean).join("\n\n"),
    language: language ?? "",
    track: label(raw.track),
    format,
    minutes,
    state,
    confirmed: state === "accepted" && (raw.confirmed ?? meansConfirmed(raw.state ?? "")),
    speakers,
    placement,
  };
  problems.push(...findEntryFaults(entry));
  return entry;
}

/** A place in the schedule means accepted, unless the file says that the session is off. */
function readState(raw: RawEntry, scheduled: boolean, warn: (message: string) => void): EntryState {
  const stated = raw.state ? parseState(raw.state) : "submitted";
  const isOff = stated === "rejected" || stated === "withdrawn";
  const state = scheduled && !isOff ? "accepted" : (stated ?? "submitted");
  if (stated === null) warn(`The state ${quote(raw.state ?? "")} is not known, and was read as ${state}.`);
  if (scheduled && isOff) warn(`It has a time but is ${stated}, so it stays out of the schedule.`);
  return state;
}

export function findEntryFaults(entry: Entry): Problem[] {
  const { key, track, format, notes, placement, where } = entry;
  const tooLong = Object.entries({ id: key, track, format, room: placement?.room })
    .filter(([, value]) => (value?.length ?? 0) > IMPORT_LIMITS.label)
    .map(([name]) => `The ${name} is longer than ${IMPORT_LIMITS.label} characters. Please shorten it.`);
  if (notes.length > IMPORT_LIMITS.notes)
    tooLong.push(`The notes are longer than ${IMPORT_LIMITS.notes} characters. Please shorten them.`);
  return [...findFaults(entry).map((fault) => fault.message), ...tooLong].map((message) => error(where, message));
}
