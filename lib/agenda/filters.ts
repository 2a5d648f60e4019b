import { fold } from "@/lib/text/fold";
import { type Agenda, type Entry, isSession } from "./agenda";

export const FACETS = ["track", "room", "language", "level", "topic"] as const;
export const FILTER_NAMES = ["q", ...FACETS] as const;
export const MAX_QUERY = 200;

export type Facet = (typeof FACETS)[number];
/** An empty value filters nothing. */
export type Filters = Record<(typeof FILTER_NAMES)[number], string>;

export const NO_FILTERS: Filters = { q: "", track: "", room: "", language: "", level: "", topic: "" };

export function readFilters(parameters: Record<string, unknown>): Filters {
  const filters = { ...NO_FILTERS };
  for (const name of FILTER_NAMES) if (typeof parameters[name] === "string") filters[name] = parameters[name];
  return { ...filters, q: filters.q.slice(0, MAX_QUERY) };
}

export function isFiltered(filters: Filters): boolean {
  return FILTER_NAMES.some((name) => filters[name].trim() !== "");
}

function valuesOf(entry: Entry, facet: Facet): string[] {
  return facet === "topic" ? entry.topics : [entry[facet]];
}

/** The values that would tell some sessions from others. A facet that all sessions share has none. */
export function facetValues({ entries }: Agenda, facet: Facet): string[] {
  const sessions = entries.filter(isSession);
  const values = [...new Set(sessions.flatMap((entry) => valuesOf(entry, facet)))].filter(Boolean);
  const [only = ""] = values;
  return values.length === 1 && sessions.every((entry) => valuesOf(entry, facet).includes(only)) ? [] : values;
}

const searchTexts = new WeakMap<Entry, string>();

export function searchTextOf(entry: Entry): string {
  const { title, speakers, text, track, room, format, topics } = entry;
  const folded = searchTexts.get(entry) ?? [title, speakers, text, track, room, format, ...topics].map(fold).join("\n");
  searchTexts.set(entry, folded);
  return folded;
}

/** Every word of the query must occur, whatever its case and accents. A filtered agenda has no breaks. */
export function applyFilters(entries: Entry[], filters: Filters): Entry[] {
  if (!isFiltered(filters)) return entries;
  const words = fold(filters.q).split(/\s+/).filter(Boolean);
  const facets = FACETS.filter((facet) => filters[facet]);
  return entries.filter(
    (entry) =>
      isSession(entry) &&
      facets.every((facet) => valuesOf(entry, facet).includes(filters[facet])) &&
      words.every((word) => searchTextOf(entry).includes(word)),
  );
}
