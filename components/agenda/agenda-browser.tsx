"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { EmptyState } from "@/components/ui/empty-state";
import { withQuery } from "@/components/ui/link";
import { type Agenda, type Entry, isSession, isTimed } from "@/lib/agenda/agenda";
import { clockFor } from "@/lib/agenda/clock";
import { applyFilters, type Filters, isFiltered, NO_FILTERS, searchTextOf } from "@/lib/agenda/filters";
import { firstEntries, sectionsOf } from "@/lib/agenda/sections";
import { currentDay, overlapping } from "@/lib/agenda/tabs";
import { counted } from "@/lib/platform/format";
import { type DayTab, DayTabs } from "./day-tabs";
import { EntryList } from "./entry-list";
import { FavouritesCalendar } from "./favourites-calendar";
import { type FacetOptions, FilterForm } from "./filter-form";
import { QuickSwap } from "./quick-swap";
import { RoomGrid } from "./room-grid";
import { agendaPath, type Place } from "./setting";
import { StarIcon } from "./star";
import { useNow, usePrinting, useWideScreen } from "./use-browser";
import { useFavourites } from "./use-favourites";
import { useGrowingLimit } from "./use-growing-limit";
import { useWantsGrid, ViewChoice } from "./view-choice";
import { useZones, ZoneChoice } from "./zone-choice";

export interface AgendaBrowserProps {
  agenda: Agenda;
  slug: string;
  place: Place;
  options: FacetOptions;
  /** From the address. An empty `day` leaves the choice to the page. */
  initial: { day: string; filters: Filters };
}

const SETTLE_MS = 250;

export function AgendaBrowser({ agenda, slug, place, options, initial }: AgendaBrowserProps): ReactNode {
  const { days, rooms, entries } = agenda;
  const [day, setDay] = useState(initial.day);
  const [filters, setFilters] = useState(initial.filters);
  const [now, printing, wide] = [useNow(), usePrinting(), useWideScreen()];
  // One or two rooms fit side by side in the list, which has room for the cards too.
  const wantsGrid = useWantsGrid(rooms.length > 2);
  const favourites = useFavourites(slug);
  const zones = useZones(agenda.timeZone, [entries[0]?.when?.start, entries.findLast(isTimed)?.when.start]);
  const setting = useMemo(() => ({ slug, place, clock: clockFor(zones.shown) }), [slug, place, zones.shown]);
  const results = useRef<HTMLDivElement>(null);

  const path = agendaPath(slug, place);
  const scripted = now > 0;
  const filtered = isFiltered(filters);
  const today = useMemo(() => currentDay(agenda, now), [agenda, now]);
  // A search looks through every day, unless the visitor has chosen one.
  const tab = day || (filtered && days.length > 1 ? "all" : (today ?? days[0]?.date ?? "all"));
  const matches = useMemo(() => applyFilters(entries, filters), [entries, filters]);
  const starred = useMemo(() => matches.filter(({ number }) => favourites.has(number ?? 0)), [matches, favourites]);
  const pool = tab === "favourites" ? starred : matches;
  const sections = useMemo(() => sectionsOf(agenda, pool, tab, now), [agenda, pool, tab, now]);
  const shown = sections.flatMap((section) => section.entries);

  // Search results are read for their text, and favourites as one route through the day.
  const suitsGrid = rooms.length > 1 && !filtered && days.some(({ date }) => date === tab);
  const grid = suitsGrid && wide && wantsGrid && !printing;
  const address = withQuery(path, { day, ...filters });
  const choice = `${address} ${tab} ${grid}`;
  const growing = useGrowingLimit(choice, shown.length);
  const limit = printing ? Infinity : growing;

  useEffect(() => {
    // Passing on Next's own state keeps its router out of this.
    const timer = setTimeout(() => history.replaceState(history.state, "", address), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [address]);
  useEffect(() => {
    // Ready before the first keystroke.
    const timer = setTimeout(() => entries.forEach(searchTextOf), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [entries]);

  const sessionCount = (list: Entry[]): number => list.filter(isSession).length;
  const tabOf = (id: string, label: ReactNode, count?: number): DayTab => ({
    id,
    label,
    count,
    href: withQuery(path, { day: id, ...filters }),
  });
  const tabs = [
    ...(today || tab === "now" ? [tabOf("now", "Now")] : []),
    ...days.map(({ date, short, month }) =>
      tabOf(
        date,
        <span>
          {short} <span className={clsx(days.length > 2 && "max-sm:sr-only")}>{month}</span>
        </span>,
        filtered ? sessionCount(matches.filter(({ when }) => when?.day === date)) : undefined,
      ),
    ),
    ...(days.length === 1 ? [] : [tabOf("all", "All")]),
    ...(scripted && place === "public"
      ? [
          tabOf(
            "favourites",
            <>
              <StarIcon />
              <span className="max-sm:sr-only">Favourites</span>
            </>,
            starred.length || undefined,
          ),
        ]
      : []),
  ];

  function chooseTab(id: string): void {
    setDay(id);
    if ((results.current?.getBoundingClientRect().top ?? 0) < 0) results.current?.scrollIntoView();
  }
  function jumpToNow(): void {
    const jump = (): void =>
      (results.current?.querySelector("[data-now]") ?? results.current)?.scrollIntoView({
        block: grid ? "center" : "start",
      });
    jump();
    // Entries get their true height only once they are near the screen, which moves the target.
    setTimeout(jump, SETTLE_MS);
  }
  const overlaps = tab === "favourites" ? overlapping(shown) : undefined;

  return (
    <div className="agenda">
      <FilterForm
        path={path}
        day={day}
        filters={filters}
        options={options}
        onChange={(change) => setFilters({ ...filters, ...change })}
      />
      <DayTabs tabs={tabs} current={tab} onChoose={chooseTab} />
      <div className="flex min-h-9 flex-wrap items-center gap-x-3 text-sm text-muted">
        <span role="status">{counted(sessionCount(shown), "session")}.</span>
        {filtered && (
          <a
            href={withQuery(path, { day })}
            onClick={(event) => (event.preventDefault(), setFilters(NO_FILTERS))}
            className="link py-0.5 print:hidden"
          >
            Clear filters
          </a>
        )}
        {days.length > 0 && <ZoneChoice zones={zones} />}
        {tab === today && (
          <button type="button" onClick={jumpToNow} className="link min-h-6 print:hidden">
            Jump to now
          </button>
        )}
        {suitsGrid && <ViewChoice grid={wantsGrid} />}
      </div>
      {tab === "favourites" && starred.length > 0 && <FavouritesCalendar slug={slug} numbers={favourites} />}
      <div ref={results} className={clsx("agenda-results", suitsGrid && wantsGrid && !scripted && "awaiting-grid")}>
        <QuickSwap choice={choice}>
          {(grid ? sections : firstEntries(sections, limit)).map((section) => (
            <section key={section.title}>
              <h2 className={clsx(section.day?.date === tab && "sr-only print:not-sr-only")}>{section.title}</h2>
              {grid && section.day ? (
                <RoomGrid {...{ section, setting, favourites, now, rooms, limit }} />
              ) : (
                <EntryList {...{ section, setting, favourites, now, overlaps }} />
              )}
            </section>
          ))}
        </QuickSwap>
        {shown.length === 0 && (
          <NothingShown tab={tab} filtered={filtered} scripted={scripted} elsewhere={sessionCount(matches)} />
        )}
      </div>
    </div>
  );
}

function NothingShown({
  tab,
  filtered,
  scripted,
  elsewhere,
}: {
  tab: string;
  filtered: boolean;
  scripted: boolean;
  elsewhere: number;
}): ReactNode {
  if (!scripted && (tab === "now" || tab === "favourites")) {
    return (
      <EmptyState title="This view is put together in your browser.">
        It needs JavaScript. Every day can be read without it.
      </EmptyState>
    );
  }
  if (filtered) {
    return (
      <EmptyState title="No session here matches.">
        {elsewhere > 0
          ? `The other tabs have ${counted(elsewhere, "match", "matches")}.`
          : "Try fewer words, or clear the filters."}
      </EmptyState>
    );
  }
  if (tab === "favourites") {
    return (
      <EmptyState title="No favourites yet.">
        Press the star on a session. Your choice is kept in this browser.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title={tab === "now" ? "Nothing is on in the next three hours." : "No sessions have been announced yet."}
    />
  );
}
