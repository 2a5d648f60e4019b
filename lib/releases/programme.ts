import { LRUCache } from "lru-cache";
import type { Scope } from "@/lib/auth/scope";
import type { PublicEvent } from "@/lib/events/read-event";
import type { Field } from "@/lib/gate/screening";
import type { Revision } from "@/lib/platform/database/types";
import { db } from "@/lib/platform/runtime";
import { cardSchema, type Level, type Writer } from "@/lib/policy/card";
import { type Byline, bylinesOf } from "@/lib/proposals/content";
import {
  type PinnedRoom,
  type PinnedSession,
  type PinnedSlot,
  PUBLIC_QUESTION,
  type Snapshot,
  snapshotOf,
  takeSnapshot,
} from "./snapshot";

export const WITHHELD_TITLE = "Title to be announced";
export const WITHHELD_NAME = "Speaker to be announced";

export interface PublicCard {
  summary: string;
  takeaways: string[];
  level: Level | null;
  topics: string[];
  writer: Writer;
}

export interface Session extends Pick<PinnedSession, "id" | "number" | "track" | "format"> {
  title: string;
  /** As the speaker wrote it, Markdown and all. Empty if withheld. */
  abstract: string;
  language: string;
  speakers: Byline[];
  card: PublicCard | null;
  /** About the talk or, with a `speakerId`, about one of its speakers. */
  answers: { id: string; speakerId: string | null; label: string; value: string }[];
}

/** All that pages, feeds and exports may show of a schedule. Slots are in order of time. */
export interface Programme {
  event: Pick<PublicEvent, "id" | "slug" | "name" | "timeZone" | "startsOn" | "endsOn" | "publicVersion">;
  /** Null for the working schedule. */
  release: { number: number; name: string; createdAt: Date } | null;
  rooms: PinnedRoom[];
  sessions: Session[];
  slots: PinnedSlot[];
}

const published = new LRUCache<string, Programme, PublicEvent>({
  max: 20,
  ignoreFetchAbort: true,
  async fetchMethod(_key, _stale, { context: event }) {
    const { number, name, createdAt, ...release } = await db().release.findUniqueOrThrow({
      where: { id: event.liveReleaseId ?? "" },
    });
    return { ...(await readProgramme(event, snapshotOf(release), "public")), release: { number, name, createdAt } };
  },
});

/** The live release, less what has been taken down. Pass an event read for this request: its version keys the cache. */
export async function publicProgramme(event: PublicEvent): Promise<Programme | null> {
  return event.liveReleaseId ? published.forceFetch(`${event.id} ${event.publicVersion}`, { context: event }) : null;
}

/** The organizer's full view of the working schedule, held text included. */
export async function draftProgramme(scope: Scope): Promise<Programme> {
  return readProgramme(scope.event, await takeSnapshot(db(), scope.event), "organizer");
}

/** What the public would see if the working schedule were released now. */
export async function previewProgramme(scope: Scope): Promise<Programme> {
  return readProgramme(scope.event, await takeSnapshot(db(), scope.event), "public");
}

export async function readProgramme(
  event: Programme["event"],
  snapshot: Snapshot,
  viewer: "public" | "organizer",
): Promise<Programme> {
  const revisions = await db().revision.findMany({
    where: { id: { in: snapshot.sessions.map(({ revisionId }) => revisionId) } },
    select: { id: true, title: true, abstract: true, language: true, speakers: true },
  });
  const cards = await db().card.findMany({
    where: { id: { in: snapshot.sessions.flatMap(({ cardId }) => cardId ?? []) } },
    select: { revisionId: true, approved: true, writer: true },
  });
  // A question that is no longer public leaves every release at once.
  const answers = await db().answer.findMany({
    where: { question: { eventId: event.id, ...PUBLIC_QUESTION } },
    select: { id: true, speakerId: true, value: true, question: { select: { label: true } } },
  });
  const answerById = new Map(answers.map(({ question, ...answer }) => [answer.id, { ...answer, ...question }]));
  const takeDowns =
    viewer === "public"
      ? await db().proposal.findMany({
          where: { eventId: event.id, OR: [{ takenDown: true }, { cardTakenDown: true }] },
          select: { id: true, takenDown: true },
        })
      : [];
  const revisionById = new Map(revisions.map((revision) => [revision.id, revision]));
  const cardByRevision = new Map(cards.map((card) => [card.revisionId, card]));
  const takeDownById = new Map(takeDowns.map((takeDown) => [takeDown.id, takeDown]));

  const sessions = snapshot.sessions.flatMap(
    ({ id, number, track, format, revisionId, answerIds, withheld }): Session[] => {
      const revision = revisionById.get(revisionId);
      const takeDown = takeDownById.get(id);
      if (!revision || takeDown?.takenDown) return [];
      const card = takeDown ? undefined : cardByRevision.get(revisionId);
      return [
        {
          id,
          number,
          track,
          format,
          ...shownText(revision, viewer === "public" ? withheld : []),
          card: card ? publicCard(card) : null,
          answers: answerIds.flatMap((answerId) => answerById.get(answerId) ?? []),
        },
      ];
    },
  );
  const shown = new Set(sessions.map(({ id }) => id));
  const { id, slug, name, startsOn, endsOn, publicVersion } = event;
  return {
    event: { id, slug, name, timeZone: snapshot.timeZone, startsOn, endsOn, publicVersion },
    release: null,
    rooms: snapshot.rooms,
    sessions,
    slots: snapshot.slots.filter(({ sessionId }) => sessionId === null || shown.has(sessionId)),
  };
}

function shownText(
  revision: Pick<Revision, "title" | "abstract" | "language" | "speakers">,
  withheld: PinnedSession["withheld"],
): Pick<Session, "title" | "abstract" | "language" | "speakers"> {
  const unlessHeld = (field: Field, text: string, placeholder = ""): string =>
    withheld === "all" || withheld.includes(field) ? placeholder : text;
  return {
    title: unlessHeld("title", revision.title, WITHHELD_TITLE),
    abstract: unlessHeld("abstract", revision.abstract),
    language: revision.language,
    speakers: bylinesOf(revision).map(({ id, name, biography }, index) => ({
      id,
      name: unlessHeld(`speakers.${index}.name`, name, WITHHELD_NAME),
      biography: unlessHeld(`speakers.${index}.biography`, biography),
    })),
  };
}

function publicCard({ approved, writer }: { approved: unknown; writer: Writer }): PublicCard | null {
  const card = cardSchema.safeParse(approved).data;
  if (!card) return null;
  return {
    summary: card.summary.text,
    takeaways: card.takeaways.map(({ text }) => text),
    level: card.level,
    topics: card.topics,
    writer,
  };
}
