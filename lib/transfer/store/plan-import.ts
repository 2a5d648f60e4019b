import type { Event } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import type { ProposalContent } from "@/lib/proposals/content";
import type { PreparedRevision } from "@/lib/proposals/prepare-revision";
import type { Problem } from "../problem";
import type { Break, Reading } from "../read/entry";
import { Catalogue } from "./catalogue";
import { compare, type Difference, keysOf, wasImported } from "./compare";
import { groupEntries, type Incoming } from "./group-entries";
import { entryKey, placementKey, variantKey } from "./keys";
import { type Known, knownProposals } from "./known-proposals";
import { countImports } from "./staging";

export interface Fresh extends Incoming {
  content: ProposalContent;
}

export interface Gated extends Fresh {
  revision: PreparedRevision;
}

export interface Stored extends Gated {
  id: string;
}

/** What importing a file would do to an event as it stands. Making a plan changes nothing. */
export interface Plan {
  reading: Reading;
  catalogue: Catalogue;
  sessions: Incoming[];
  fresh: Fresh[];
  differences: Difference[];
  breaks: Break[];
  /** Entries that repeat another in the file, or that the event already has. */
  duplicates: number;
  problems: Problem[];
  /** How many imports the event had had. One more, and the plan is out of date. */
  basis: number;
}

export async function planImport(event: Event | null, reading: Reading): Promise<Plan> {
  const basis = event ? await countImports(db(), event) : 0;
  const problems: Problem[] = [];
  const { sessions, duplicates } = groupEntries(reading.entries, problems);
  const catalogue = await Catalogue.open(event?.id, reading);
  const stored = event ? await knownProposals(event) : new Map<string, Known>();
  const plan: Plan = {
    reading,
    catalogue,
    sessions,
    fresh: [],
    differences: [],
    breaks: await newBreaks(event, reading.breaks),
    duplicates,
    problems,
    basis,
  };

  const matched = new Map<Known, { session: Incoming; content: ProposalContent }>();
  for (const session of sessions) {
    const content = catalogue.contentOf(session.entry);
    const known = findKnown(stored, session, content);
    const other = known && matched.get(known)?.session;
    if (!known) plan.fresh.push({ ...session, content });
    // Our frab exports list each slot of one proposal under a guid of its own.
    else if (other) other.placements = [...other.placements, ...session.placements];
    else matched.set(known, { session: { ...session }, content });
  }
  for (const [known, { session, content }] of matched) {
    const difference = compare(session, content, known);
    if (difference) plan.differences.push(difference);
    else plan.duplicates += Math.max(1, session.placements.length);
  }
  return plan;
}

/** Two texts with one key may come in another order the next time, so each looks for its own text first. */
function findKnown(stored: Map<string, Known>, session: Incoming, content: ProposalContent): Known | undefined {
  const ownVariant = stored.get(variantKey(session.entry));
  const first = stored.get(entryKey(session.entry));
  return (
    ownVariant ??
    (first && (session.key === entryKey(session.entry) || wasImported(first, content)) ? first : undefined)
  );
}

async function newBreaks(event: Event | null, breaks: Break[]): Promise<Break[]> {
  const slots = await db().slot.findMany({
    where: { eventId: event?.id ?? "", proposalId: null },
    include: { room: { select: { name: true } } },
  });
  const seen = new Set(slots.flatMap(keysOf));
  return breaks.filter((pause) => {
    const key = placementKey(pause, pause.title);
    return !seen.has(key) && seen.add(key);
  });
}
