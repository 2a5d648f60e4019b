import { z } from "zod";
import type { Prisma, ReviewOutcome } from "@/lib/platform/database/types";
import { type Page, pageSchema, readPage } from "@/lib/platform/paging";
import { wholeNumber } from "@/lib/platform/parse-input";
import { db } from "@/lib/platform/runtime";
import { proposalFilterSchema } from "@/lib/proposals/list-proposals";
import { type Desk, LEAST_REVIEWED_FIRST, type ListedProposal, projectList, searching } from "./projection";

type Filter = Prisma.ReviewCopyWhereInput;

/** Read from the address bar, so a value that makes no sense is ignored. */
export const queueFilterSchema = proposalFilterSchema
  .pick({ q: true, track: true })
  .extend({ show: z.enum(["todo", "done", "all"]).optional().catch(undefined), page: pageSchema });

export const proposalNumberSchema = wholeNumber(1, 1e9).optional().catch(undefined);

export type QueueFilter = z.output<typeof queueFilterSchema>;

export interface QueueRow extends ListedProposal {
  mine: { outcome: ReviewOutcome; score: number | null } | null;
}

function done({ round, reviewerId }: Desk): Filter {
  return { proposal: { reviews: { some: { roundId: round.id, reviewerId } } } };
}

/** A reviewer with assignments has those to do, and one with none has everything. */
async function toDo({ round, reviewerId }: Desk): Promise<Filter> {
  const assigned = await db().assignment.findFirst({ where: { reviewerId, proposal: { eventId: round.eventId } } });
  const assignments = assigned ? { some: { reviewerId } } : undefined;
  return { proposal: { reviews: { none: { roundId: round.id, reviewerId } }, assignments } };
}

function narrowed(desk: Desk, { q, track }: Partial<QueueFilter>): Filter[] {
  return [...(track ? [{ proposal: { trackId: track } }] : []), ...searching(desk, q)];
}

function count({ visible }: Desk, filters: Filter[]): Promise<number> {
  return db().reviewCopy.count({ where: { ...visible, AND: filters } });
}

export interface OwnProgress {
  todo: number;
  done: number;
}

async function progressWith(desk: Desk, left: Filter): Promise<OwnProgress> {
  const theirs = { roundId: desk.round.id, reviewerId: desk.reviewerId, proposal: { reviewCopy: desk.visible } };
  return { todo: await count(desk, [left]), done: await db().review.count({ where: theirs }) };
}

export async function ownProgress(desk: Desk): Promise<OwnProgress> {
  return progressWith(desk, await toDo(desk));
}

/** Least reviewed first. Unless told, it shows what is left to do, but searches everything. */
export async function listQueue(
  desk: Desk,
  filter: QueueFilter,
): Promise<Page<QueueRow> & { show: "todo" | "done" | "all"; progress: OwnProgress }> {
  const show = filter.show ?? (filter.q ? "all" : "todo");
  const left = await toDo(desk);
  const progress = await progressWith(desk, left);
  const narrowing = narrowed(desk, filter);
  const filters = [{ todo: left, done: done(desk), all: {} }[show], ...narrowing];
  const total = show !== "all" && narrowing.length === 0 ? progress[show] : await count(desk, filters);
  const page = await readPage(total, filter.page, (range) => projectList(desk, filters, range));
  const reviews = await db().review.findMany({
    where: { roundId: desk.round.id, reviewerId: desk.reviewerId, proposalId: { in: page.rows.map(({ id }) => id) } },
    select: { proposalId: true, outcome: true, score: true },
  });
  const mine = new Map(reviews.map(({ proposalId, ...review }) => [proposalId, review]));
  return { ...page, show, progress, rows: page.rows.map((row) => ({ ...row, mine: mine.get(row.id) ?? null })) };
}

/** A place in the queue's order. */
export type Place = Pick<ListedProposal, "number" | "reviewCount">;

/** The number of the next proposal to do. It goes on from `after`, so that one that was skipped comes back last. */
export async function nextInQueue(
  desk: Desk,
  filter: Partial<QueueFilter> = {},
  after?: Place,
): Promise<number | null> {
  const filters = [await toDo(desk), ...narrowed(desk, filter)];
  const first = async (among: Filter): Promise<number | null> => {
    const copy = await db().reviewCopy.findFirst({
      where: { ...desk.visible, AND: [...filters, among] },
      orderBy: LEAST_REVIEWED_FIRST,
      select: { number: true },
    });
    return copy?.number ?? null;
  };
  if (!after) return first({});
  const { number, reviewCount } = after;
  const another = { number: { not: number } };
  const later = [{ reviewCount, number: { gt: number } }, { reviewCount: { gt: reviewCount } }];
  return (await first({ ...another, OR: later })) ?? first(another);
}
