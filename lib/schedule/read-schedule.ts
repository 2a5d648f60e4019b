import type { Scope } from "@/lib/auth/scope";
import type { Event, Prisma, Queries, Slot as SlotRow } from "@/lib/platform/database/types";
import { sha256 } from "@/lib/platform/hash";
import { db } from "@/lib/platform/runtime";
import { MINUTE } from "@/lib/platform/time";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import type { Clash } from "@/lib/solver/clashes";
import { groupBy } from "@/lib/solver/group-by";
import { type PersonWithRows, readPeople, spansOf } from "./people";
import { byId, clashesOf, IN_TRAY, type Room, type Schedule, type Slot, type Talk } from "./schedule";

const MINUTES_WITHOUT_FORMAT = 30;

export interface CheckedSchedule extends Schedule {
  clashes: Clash[];
}

/** Slots of a rejected or withdrawn proposal are kept, out of sight, in case the decision changes. */
export function schedulable(event: { id: string }): Prisma.ProposalWhereInput {
  return { ...proposalsOf({ event }), state: { in: ["accepted", "submitted", "waitlisted"] } };
}

/** The schedule with its clashes, for the editor. */
export async function readCheckedSchedule({ event }: Scope): Promise<CheckedSchedule> {
  const schedule = await readSchedule(db(), event);
  return { ...schedule, clashes: clashesOf(schedule) };
}

export async function readSchedule(queries: Queries, event: Event): Promise<Schedule> {
  const proposal = schedulable(event);
  const people = await readPeople(queries, proposal);
  const talks = await readTalks(queries, event, people);
  const rows = await queries.slot.findMany({
    where: { eventId: event.id, OR: [{ proposalId: null }, { proposal }] },
    orderBy: { id: "asc" },
  });
  const tracks = await queries.track.findMany({
    where: { eventId: event.id },
    select: { id: true, name: true },
    orderBy: { position: "asc" },
  });
  const { ledgerLength: stamp, timeZone, startsOn, endsOn, changeoverMinutes } = event;
  return {
    ...{ stamp, timeZone, startsOn, endsOn, changeoverMinutes, tracks, talks },
    rooms: await readRooms(queries, event),
    speakers: people.map(({ id, name, availability }) => ({ id, name, availability })),
    slots: slotsOf(rows, talks),
  };
}

export async function readRooms(queries: Queries, event: { id: string }): Promise<Room[]> {
  const room = { eventId: event.id };
  const rooms = await queries.room.findMany({ where: room, orderBy: [{ position: "asc" }, { name: "asc" }] });
  const openings = groupBy(await queries.opening.findMany({ where: { room } }), ({ roomId }) => [roomId]);
  return rooms.map(({ id, name, capacity }) => ({ id, name, capacity, openings: spansOf(openings.get(id) ?? []) }));
}

async function readTalks(queries: Queries, event: Event, people: PersonWithRows[]): Promise<Talk[]> {
  const proposal = schedulable(event);
  const proposals = await queries.proposal.findMany({
    where: proposal,
    select: {
      id: true,
      number: true,
      state: true,
      trackId: true,
      formatId: true,
      minutes: true,
      audience: true,
      revisionId: true,
    },
    orderBy: { number: "asc" },
  });
  const revisions = byId(await queries.revision.findMany({ where: { proposal }, select: { id: true, title: true } }));
  const formats = byId(await queries.format.findMany({ where: { eventId: event.id } }));
  const links = await queries.proposalSpeaker.findMany({ where: { proposal } });
  const linksOf = groupBy(links, ({ speakerId }) => [speakerId]);
  const peopleOf = groupBy(people, ({ rowIds }) =>
    rowIds.flatMap((id) => linksOf.get(id) ?? []).map((link) => link.proposalId),
  );
  return proposals.map(({ state, formatId, minutes, revisionId, ...talk }) => ({
    ...talk,
    title: revisions.get(revisionId)?.title ?? "",
    undecided: state !== "accepted",
    minutes: minutes ?? formats.get(formatId ?? "")?.minutes ?? MINUTES_WITHOUT_FORMAT,
    speakerIds: (peopleOf.get(talk.id) ?? []).map(({ id }) => id),
  }));
}

/** In the order of the proposals' numbers, so that a seed gives the same schedule in any copy of an event. */
function slotsOf(rows: SlotRow[], talks: Talk[]): Slot[] {
  const inTimeOrder = rows.toSorted((a, b) => Number(a.start) - Number(b.start));
  const rowsOf = groupBy(inTimeOrder, ({ proposalId }) => [proposalId]);
  const sessions = talks.flatMap(
    (talk) => rowsOf.get(talk.id)?.map((row) => slotFrom(row, talk)) ?? (talk.undecided ? [] : [firstSlotOf(talk)]),
  );
  return [...sessions, ...(rowsOf.get(null) ?? []).map((row) => slotFrom(row))];
}

function slotFrom({ id, proposalId, title, roomId, start, end, minutes, pinned, plenary }: SlotRow, talk?: Talk): Slot {
  const length = start && end ? (+end - +start) / MINUTE : (minutes ?? talk?.minutes ?? MINUTES_WITHOUT_FORMAT);
  const place = start && end && (roomId || !talk) ? { roomId, start: +start, pinned } : IN_TRAY;
  return { id, proposalId, title, minutes: length, plenary, ...place };
}

/**
 * An accepted talk is in the tray before it has a row. Its id follows from the proposal's, so that two organizers who
 * place it at once are changing one slot and not making two.
 */
function firstSlotOf({ id, minutes }: Talk): Slot {
  const uuid = sha256(`slot ${id}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  return { id: uuid, proposalId: id, title: null, minutes, plenary: false, ...IN_TRAY };
}
