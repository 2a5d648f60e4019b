import { groupBy } from "@/lib/solver/group-by";
import { type Agenda, type Day, type Entry, isTimed } from "./agenda";
import { nowAndNext } from "./tabs";

/** A headed part of the page: a day, what is on now, or the sessions with no time. */
export interface Section {
  title: string;
  day?: Day;
  entries: Entry[];
}

/** What a tab shows of the entries that passed the filters. Sessions with no time close every day. */
export function sectionsOf({ days }: Agenda, entries: Entry[], tab: string, now: number): Section[] {
  if (tab === "now") {
    const { running, next } = nowAndNext(entries, now);
    return nonEmpty([
      { title: "On now", entries: running },
      { title: "Up next", entries: next },
    ]);
  }
  const byDay = groupBy(entries, ({ when }) => [when?.day]);
  const chosen = days.filter(({ date }) => date === tab);
  return nonEmpty([
    ...(chosen.length > 0 ? chosen : days).map((day) => ({ title: day.long, day, entries: byDay.get(day.date) ?? [] })),
    { title: "Time to be announced", entries: entries.filter((entry) => !isTimed(entry)) },
  ]);
}

/** The same sections with only their first `limit` entries in all. */
export function firstEntries(sections: Section[], limit: number): Section[] {
  let left = limit;
  return nonEmpty(
    sections.map((section) => {
      const entries = section.entries.slice(0, left);
      left -= entries.length;
      return { ...section, entries };
    }),
  );
}

function nonEmpty(sections: Section[]): Section[] {
  return sections.filter(({ entries }) => entries.length > 0);
}
