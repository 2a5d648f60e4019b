"use client";

import type { ReactNode } from "react";
import { clockFor } from "@/lib/agenda/clock";
import type { Section } from "@/lib/agenda/sections";
import { EntryList } from "./entry-list";
import type { Place } from "./setting";
import { useNow } from "./use-browser";
import { useFavourites } from "./use-favourites";
import { useZones, ZoneChoice } from "./zone-choice";
import "./agenda.css";

interface RelatedSessionsProps {
  slug: string;
  place: Place;
  timeZone: string;
  sections: Section[];
  /** Whether to say which zone the times are in, on a page that has not said so yet. */
  withZone?: boolean;
}

/** A few entries of the agenda on another page. */
export function RelatedSessions({ slug, place, timeZone, sections, withZone }: RelatedSessionsProps): ReactNode {
  const starts = sections.flatMap(({ entries }) => entries.flatMap(({ when }) => when?.start ?? []));
  const zones = useZones(timeZone, starts);
  const shared = {
    setting: { slug, place, clock: clockFor(zones.shown) },
    favourites: useFavourites(slug),
    now: useNow(),
  };
  return (
    <div className="agenda-results">
      {sections.map((section) => (
        <section key={section.title}>
          <h2>{section.title}</h2>
          <EntryList section={section} {...shared} />
        </section>
      ))}
      {withZone && starts.length > 0 && (
        <p className="mt-3 text-sm text-muted">
          <ZoneChoice zones={zones} />
        </p>
      )}
    </div>
  );
}
