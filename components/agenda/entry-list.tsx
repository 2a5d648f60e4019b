import type { ReactNode } from "react";
import { timeWithin } from "@/lib/agenda/clock";
import type { Section } from "@/lib/agenda/sections";
import { isRunning } from "@/lib/agenda/tabs";
import { groupBy } from "@/lib/solver/group-by";
import { EntryCard } from "./entry-card";
import type { Setting } from "./setting";

export interface SectionProps {
  section: Section;
  setting: Setting;
  favourites: Set<number>;
  now: number;
}

/** A day's entries under their starting times. Other sections have no such headings. */
export function EntryList({
  section: { day, entries },
  setting,
  favourites,
  now,
  overlaps,
}: SectionProps & { overlaps?: Set<number> }): ReactNode {
  const groups = [...groupBy(entries, ({ when }) => [day && when?.start])];
  const current = groups.findLast(([start]) => start !== undefined && start <= now)?.[0];
  return groups.map(([start, starting]) => (
    <div key={start ?? 0} className="entry-group" data-now={(start && start === current) || undefined}>
      {start !== undefined && <p className="entry-time">{timeWithin(setting.clock, start, day?.weekday)}</p>}
      <div>
        {starting.map((entry) => (
          <EntryCard
            key={entry.key}
            entry={entry}
            setting={setting}
            starred={favourites.has(entry.number ?? 0)}
            running={entry.when !== null && isRunning(entry.when, now)}
            overlaps={overlaps?.has(entry.key) ?? false}
          />
        ))}
      </div>
    </div>
  ));
}
