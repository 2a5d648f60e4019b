import type { Event } from "@/lib/platform/database/types";
import { formatDates } from "@/lib/platform/format";
import { isError, type Problem, quote, warning } from "../problem";
import type { Reading } from "../read/entry";
import type { ImportReport } from "../report";
import type { Calendar } from "./event-changes";
import { findOddities } from "./find-oddities";
import { entryKey, speakerKey } from "./keys";
import { modelCost } from "./model-cost";
import type { Gated, Plan } from "./plan-import";
import { showDifference } from "./show-difference";
import type { Decided } from "./write-differences";

interface Outcome {
  /** As it was before the import. */
  event: Event | null;
  calendar: Calendar;
  plan: Plan;
  gated: Gated[];
  differences: Decided[];
}

const SAMPLE = 5;

export async function makeReport({ event, calendar, plan, gated, differences }: Outcome): Promise<ImportReport> {
  const { reading, catalogue } = plan;
  const { entries } = reading;
  const held = gated.filter(({ revision }) => revision.screening.verdict !== "pass");
  const toDraft = [
    ...gated.filter(({ entry }) => !entry.archived?.card).map(({ revision }) => revision),
    ...differences.flatMap(({ accepted, prepared }) => (accepted && prepared) || []),
  ];
  const problems = [
    ...reading.problems,
    ...calendarNotes(event, calendar, reading),
    ...plan.problems,
    ...held.map(({ entry }) =>
      warning(entry.where, `${quote(entry.title)} is held by the input gate until an organizer has looked at it.`),
    ),
    ...findOddities(plan.sessions, calendar.timeZone),
  ];
  return {
    format: reading.format,
    imported: false,
    entries: entries.length,
    scheduled: entries.filter(({ placement }) => placement).length,
    created: gated.length,
    duplicates: plan.duplicates,
    conflicts: gated.filter(({ key, entry }) => key !== entryKey(entry)).length + differences.length,
    breaks: reading.breaks.length,
    rooms: reading.rooms.length,
    speakers: new Set(entries.flatMap(({ speakers }) => speakers.map(speakerKey))).size,
    held: held.length,
    calendar,
    assumedZone: reading.dependsOnZone ? (reading.timeZone?.name ?? null) : null,
    cost: await modelCost(event, toDraft),
    differences: differences.map((difference) => showDifference(difference, catalogue, calendar.timeZone)),
    sample: entries.slice(0, SAMPLE).map(({ title, speakers, placement, minutes, state }) => ({
      ...{ title: title.slice(0, 300), minutes, state },
      speakers: speakers.map(({ name }) => name).join(", "),
      room: placement?.room ?? "",
      start: placement?.start ?? null,
    })),
    table: reading.table,
    problems: [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))],
  };
}

function calendarNotes(before: Event | null, after: Calendar, { timeZone, dependsOnZone }: Reading): Problem[] {
  const notes = [
    timeZone?.origin === "offsets" &&
      timeZone.name === after.timeZone &&
      `The file names no time zone. Every time is kept, and shown in ${after.timeZone}, which has its offset. You can name the real zone in the event's settings.`,
    timeZone?.origin === "event" &&
      dependsOnZone &&
      `The file names no time zone, so its times are read in the event's, ${timeZone.name}.`,
    before &&
      before.timeZone !== after.timeZone &&
      `The event's time zone changes from ${before.timeZone} to ${after.timeZone}.`,
    timeZone &&
      timeZone.origin !== "offsets" &&
      timeZone.name !== after.timeZone &&
      `The file is in ${timeZone.name}. Its times are kept, and shown in the event's zone, ${after.timeZone}.`,
    before && formatDates(before) !== formatDates(after) && `The event's days change to ${formatDates(after)}.`,
  ];
  return notes.filter((note) => typeof note === "string").map((note) => warning("", note));
}
