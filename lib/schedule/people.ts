import type { Prisma, Queries } from "@/lib/platform/database/types";
import { groupBy } from "@/lib/solver/group-by";
import { intersectSpans, mergeSpans, type Span } from "@/lib/solver/spans";
import type { Person } from "./schedule";

export interface PersonWithRows extends Person {
  /** The speaker rows that are this person. */
  rowIds: string[];
}

const collator = new Intl.Collator("en");

export function spansOf(rows: readonly { start: Date; end: Date }[]): Span[] {
  return mergeSpans(rows.map(({ start, end }) => ({ start: +start, end: +end })));
}

export function datesOf({ start, end }: Span): { start: Date; end: Date } {
  return { start: new Date(start), end: new Date(end) };
}

/**
 * The speakers of some proposals, by name. Each submission makes its own speaker rows, so rows with one address are taken to be
 * one person, who can't be in two rooms at once and is available when all of their rows say so.
 */
export async function readPeople(queries: Queries, proposal: Prisma.ProposalWhereInput): Promise<PersonWithRows[]> {
  // By id: SQLite answers a filter through the relation by going over every proposal for each speaker.
  const links = await queries.proposalSpeaker.findMany({ where: { proposal }, select: { speakerId: true } });
  const ids = { in: [...new Set(links.map(({ speakerId }) => speakerId))] };
  const rows = await queries.speaker.findMany({ where: { id: ids }, select: { id: true, name: true, email: true } });
  const windows = groupBy(await queries.availability.findMany({ where: { speakerId: ids } }), (row) => [row.speakerId]);
  rows.sort((a, b) => collator.compare(a.name, b.name) || (a.id < b.id ? -1 : 1));
  return [...groupBy(rows, ({ id, email }) => [email ?? id]).values()].map((same) => {
    const stated = same.flatMap(({ id }) => (windows.has(id) ? [spansOf(windows.get(id)!)] : []));
    const availability = stated.length > 0 ? stated.reduce((shared, spans) => intersectSpans(shared, spans)) : null;
    return { id: same[0]!.id, name: same[0]!.name, availability, rowIds: same.map(({ id }) => id) };
  });
}
