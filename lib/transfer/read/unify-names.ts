import { type Problem, quote, warning } from "../problem";
import type { Entry } from "./entry";

/** Gives, for each name, the first spelling of it that was seen. */
function firstSpelling(): (name: string) => string {
  const seen = new Map<string, string>();
  return (name) => {
    const folded = name.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    if (!seen.has(folded)) seen.set(folded, name);
    return seen.get(folded) ?? name;
  };
}

/** "Workshop" and "workshop" are one format. Two such rooms stay two, since merging them could invent clashes. */
export function unifyNames(entries: Entry[], problems: Problem[]): void {
  const [track, format, room] = [firstSpelling(), firstSpelling(), firstSpelling()];
  const reported = new Set<string>();
  for (const entry of entries) {
    entry.track = track(entry.track);
    entry.format = format(entry.format);
    const name = entry.placement?.room ?? "";
    if (room(name) === name || reported.has(name)) continue;
    reported.add(name);
    problems.push(
      warning(
        entry.where,
        `The room ${quote(name)} is kept apart from ${quote(room(name))}. If they are one, spell them alike.`,
      ),
    );
  }
}
