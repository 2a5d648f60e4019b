import type { Field } from "@/lib/gate/screening";
import type { Queries, Release, Revision } from "@/lib/platform/database/types";
import { standingSignalsOf } from "@/lib/proposals/content";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { groupBy } from "@/lib/solver/group-by";

export const PUBLIC_QUESTION = { audience: "public", retired: false } as const;

export type PinnedSession = {
  id: string;
  number: number;
  revisionId: string;
  /** An approved card of that very revision. */
  cardId: string | null;
  /** Its answers to public questions, less those that the gate holds. */
  answerIds: string[];
  /** Fields on which a signal stood. `all` if the gate could not check the text. */
  withheld: Field[] | "all";
  track: string | null;
  format: string | null;
};

/** Times are milliseconds since 1970. A slot with no session is a break; a break with no room holds everywhere. */
export type PinnedSlot = {
  id: string;
  sessionId: string | null;
  title: string | null;
  roomId: string | null;
  start: number;
  end: number;
  plenary: boolean;
  /** Rises whenever the slot changes. */
  version: number;
};

export type PinnedRoom = { id: string; name: string; capacity: number | null };

/** What a release pins. It refers to speakers' text and cards by id, and holds none of it. */
export type Snapshot = {
  /** Pinned, so that a change of the event's zone moves no public time until it is released. */
  timeZone: string;
  sessions: PinnedSession[];
  slots: PinnedSlot[];
  rooms: PinnedRoom[];
};

export function snapshotOf(release: Pick<Release, "snapshot">): Snapshot {
  return release.snapshot as Snapshot;
}

/** The working schedule as it would be released now: every accepted talk, with or without a time. */
export async function takeSnapshot(queries: Queries, event: { id: string; timeZone: string }): Promise<Snapshot> {
  const accepted = { ...proposalsOf({ event }), state: "accepted" } as const;
  const named = { select: { name: true } };
  const proposals = await queries.proposal.findMany({
    where: accepted,
    select: { id: true, number: true, revisionId: true, track: named, format: named },
    orderBy: { number: "asc" },
  });
  const held = await queries.revision.findMany({
    where: { held: true, proposal: accepted },
    select: { id: true, signals: true, cleared: true },
  });
  const cards = await queries.card.findMany({
    where: { approvedAt: { not: null }, revision: { proposal: accepted } },
    select: { id: true, revisionId: true },
    orderBy: { number: "asc" },
  });
  const slots = await queries.slot.findMany({
    where: { eventId: event.id, OR: [{ proposalId: null }, { proposal: accepted }] },
    orderBy: [{ start: "asc" }, { id: "asc" }],
  });
  const rooms = await queries.room.findMany({
    where: { eventId: event.id },
    select: { id: true, name: true, capacity: true },
    orderBy: [{ position: "asc" }, { name: "asc" }],
  });
  const answers = await queries.answer.findMany({
    where: {
      question: PUBLIC_QUESTION,
      revision: { proposal: accepted },
      OR: [{ flagged: false }, { clearedAt: { not: null } }],
    },
    select: { id: true, revisionId: true },
    orderBy: [{ question: { position: "asc" } }, { id: "asc" }],
  });
  const answersOf = groupBy(answers, ({ revisionId }) => [revisionId]);
  const withheld = new Map(held.map((revision) => [revision.id, withheldFields(revision)]));
  const latestCard = new Map(cards.map((card) => [card.revisionId, card.id]));
  return {
    timeZone: event.timeZone,
    rooms,
    sessions: proposals.map(({ track, format, ...session }) => ({
      ...session,
      cardId: latestCard.get(session.revisionId) ?? null,
      answerIds: answersOf.get(session.revisionId)?.map(({ id }) => id) ?? [],
      withheld: withheld.get(session.revisionId) ?? [],
      track: track?.name ?? null,
      format: format?.name ?? null,
    })),
    slots: slots.flatMap(({ id, proposalId, title, roomId, start, end, plenary, version }) =>
      start && end ? [{ id, sessionId: proposalId, title, roomId, start: +start, end: +end, plenary, version }] : [],
    ),
  };
}

function withheldFields(revision: Pick<Revision, "signals" | "cleared">): PinnedSession["withheld"] {
  const standing = standingSignalsOf(revision);
  if (standing.some(({ kind }) => kind === "not_checked")) return "all";
  return [...new Set(standing.map(({ field }) => field))];
}
