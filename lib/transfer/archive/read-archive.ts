import { IMPORT_LIMITS, refuseTooMany } from "../limits";
import { error } from "../problem";
import type { Entry, Placement, Reading } from "../read/entry";
import { findEntryFaults, NO_ROOM } from "../read/read-entry";
import type { Archive, ArchivedSession } from "./schema";

export function toSpan({ start, end }: { start: string; end: string }): { start: number; end: number } {
  return { start: Date.parse(start), end: Date.parse(end) };
}

function toPlacement(slot: ArchivedSession["slots"][number], noRoom: string): Placement {
  return { ...toSpan(slot), id: slot.id, room: slot.room ?? noRoom, pinned: slot.pinned, plenary: slot.plenary };
}

/** Nothing is guessed or tidied here: the text is taken exactly as it was exported. */
export function readArchive(archive: Archive): Reading {
  if (archive.sessions.reduce((sum, { slots }) => sum + slots.length, 0) > IMPORT_LIMITS.entries)
    refuseTooMany("slots", IMPORT_LIMITS.entries);
  const unplaced = archive.sessions.map((session, index): Entry => ({
    where: `entry ${index + 1}`,
    key: session.id,
    title: session.title,
    abstract: session.abstract,
    notes: session.notes,
    language: session.language,
    track: session.track ?? "",
    format: session.format ?? "",
    minutes: session.minutes,
    state: session.state,
    confirmed: session.confirmedAt !== null,
    speakers: session.speakers.map((speaker) => ({ ...speaker, email: speaker.email?.toLowerCase() ?? null })),
    placement: null,
    archived: session,
  }));
  const entries = unplaced.flatMap((entry) =>
    entry.archived?.slots.length
      ? entry.archived.slots.map((slot) => ({ ...entry, placement: toPlacement(slot, NO_ROOM) }))
      : entry,
  );
  const breaks = archive.breaks.map((pause) => ({ ...toPlacement(pause, ""), title: pause.title }));
  const rooms = [
    ...archive.rooms.map(({ name }) => name),
    ...entries.map(({ placement }) => placement?.room),
    ...breaks.map(({ room }) => room),
  ];
  // A key may carry the suffix that tells two entries with one id apart.
  const problems = unplaced.flatMap((entry) => findEntryFaults({ ...entry, key: null }));
  for (const { where, archived } of unplaced) {
    const isLoose = ({ question, speaker }: ArchivedSession["answers"][number]): boolean =>
      !archive.questions[question] || (speaker !== null && !archived?.speakers.some(({ id }) => id === speaker));
    if (archived?.answers.some(isLoose))
      problems.push(error(where, "An answer belongs to no question or speaker of the file."));
  }
  if (archive.event.endsOn < archive.event.startsOn)
    problems.push(error("", "The event's last day is before its first."));
  return {
    format: "Stagedoor JSON",
    event: { name: archive.event.name },
    timeZone: { name: archive.event.timeZone, origin: "file" },
    dependsOnZone: false,
    rooms: [...new Set(rooms)].filter((name): name is string => Boolean(name)),
    entries,
    breaks,
    problems,
    table: null,
    archive,
  };
}
