import { type Problem, quote, warning } from "../problem";
import type { Entry, Placement } from "../read/entry";
import { entryKey, placementKey, variantKey } from "./keys";

/** One proposal to be, with every place that the file gives it. */
export interface Incoming {
  key: string;
  entry: Entry;
  placements: Placement[];
  /** Another text in the file has the same key. */
  inConflict: boolean;
}

/**
 * The same key and text is a duplicate, or at another time a further slot. The same key with other text is a conflict,
 * and both are kept.
 */
export function groupEntries(
  entries: readonly Entry[],
  problems: Problem[],
): { sessions: Incoming[]; duplicates: number } {
  const firstWithKey = new Map<string, Incoming>();
  const sessions = new Map<string, Incoming>();
  const placed = new Set<string>();
  let duplicates = 0;

  for (const entry of entries) {
    const variant = variantKey(entry);
    const earlier = sessions.get(variant);
    const place = entry.placement && `${variant} ${placementKey(entry.placement)}`;
    if (earlier && (!place || placed.has(place))) {
      duplicates++;
      problems.push(
        warning(entry.where, `${quote(entry.title)} repeats ${earlier.entry.where}, and is imported once.`),
      );
      continue;
    }
    const session = earlier ?? begin(entry, variant);
    if (!place || !entry.placement) continue;
    placed.add(place);
    if (session.placements.push(entry.placement) === 1) session.entry = entry;
  }
  return { sessions: [...sessions.values()], duplicates };

  function begin(entry: Entry, variant: string): Incoming {
    const key = entryKey(entry);
    const rival = firstWithKey.get(key);
    const session = { key: rival ? variant : key, entry, placements: [], inConflict: rival !== undefined };
    sessions.set(variant, session);
    if (rival) {
      rival.inConflict = true;
      const shared = entry.key ? `the id ${quote(key)} of` : "the title, abstract and speakers of";
      problems.push(
        warning(
          entry.where,
          `${quote(entry.title)} has ${shared} ${rival.entry.where}, but differs from it. Both are kept and flagged.`,
        ),
      );
    } else firstWithKey.set(key, session);
    return session;
  }
}
