import { z } from "zod";
import type { Change } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import { insertRows } from "@/lib/platform/database/insert-rows";
import { groupBy } from "@/lib/solver/group-by";
import { mergeSpans, type Span } from "@/lib/solver/spans";
import { toSpan } from "../archive/read-archive";
import type { Placement, Reading } from "../read/entry";
import { isoWriter } from "../write/local-time";
import { placementKey } from "./keys";

export interface NewSlot {
  placement: Placement;
  proposalId?: string;
  /** For a break. */
  title?: string;
}

/** Adds the file's rooms that the event lacks, and gives the id of each by name. */
export async function writeRooms({ tx, event }: Change, { rooms, archive }: Reading): Promise<Map<string, string>> {
  const known = await tx.room.findMany({ where: { eventId: event.id } });
  const ids = new Map(known.map(({ id, name }) => [name, id]));
  const capacities = new Map(archive?.rooms.map(({ name, capacity }) => [name, capacity]));
  const next = known.reduce((last, { position }) => Math.max(last, position + 1), 0);
  const added = rooms
    .filter((name) => !ids.has(name))
    .map((name, index) => ({
      id: crypto.randomUUID(),
      eventId: event.id,
      name,
      capacity: capacities.get(name),
      position: next + index,
    }));
  await tx.room.createMany({ data: added });
  for (const { id, name } of added) ids.set(name, id);
  return ids;
}

export function slotColumns(
  placement: Placement,
  roomIds: Map<string, string>,
  title?: string,
): { roomId: string | null; start: Date; end: Date; importKey: string } {
  return {
    roomId: roomIds.get(placement.room) ?? null,
    start: new Date(placement.start),
    end: new Date(placement.end),
    importKey: placementKey(placement, title),
  };
}

/** A slot keeps the file's guid where it can, so that attendees' apps keep their favourites. */
export async function writeSlots({ tx, event }: Change, slots: NewSlot[], roomIds: Map<string, string>): Promise<void> {
  const wanted = slots.map(({ placement }) => z.guid().safeParse(placement.id?.toLowerCase()).data);
  const taken = await tx.slot.findMany({
    where: { id: { in: wanted.filter((id) => id !== undefined) } },
    select: { id: true },
  });
  const used = new Set(taken.map(({ id }) => id));
  await insertRows(
    tx,
    "Slot",
    slots.map(({ placement, proposalId, title }, index) => {
      const guid = wanted[index];
      const id = guid && !used.has(guid) ? guid : crypto.randomUUID();
      used.add(id);
      const { pinned, plenary } = placement;
      return { id, eventId: event.id, proposalId, title, pinned, plenary, ...slotColumns(placement, roomIds, title) };
    }),
  );
}

/** Every room with a session is open each day from that day's first start to its last end, besides its own hours. */
export function openingHours({ entries, archive }: Reading, timeZone: string): Map<string, Span[]> {
  const iso = isoWriter(timeZone);
  const placements = entries.flatMap(({ placement }) => placement ?? []);
  const days = [...groupBy(placements, ({ start }) => [iso(start).slice(0, 10)]).values()].map((day) =>
    day.reduce<Span>(
      (span, { start, end }) => ({ start: Math.min(span.start, start), end: Math.max(span.end, end) }),
      day[0]!,
    ),
  );
  const stated = (archive?.rooms ?? []).flatMap(({ name, openings }) =>
    openings ? [[name, openings.map(toSpan)] as const] : [],
  );
  return new Map<string, Span[]>([...placements.map(({ room }) => [room, days] as const), ...stated]);
}

export async function writeOpenings(
  { tx, event }: Change,
  hours: Map<string, Span[]>,
  roomIds: Map<string, string>,
): Promise<void> {
  const before = groupBy(await tx.opening.findMany({ where: { room: { eventId: event.id } } }), ({ roomId }) => [
    roomId,
  ]);
  const byRoom = [...hours].map(([name, spans]) => {
    const roomId = roomIds.get(name) ?? "";
    const own = (before.get(roomId) ?? []).map(({ start, end }) => ({ start: +start, end: +end }));
    return { roomId, spans: mergeSpans([...own, ...spans]) };
  });
  for (const batch of inBatches(byRoom, 500))
    await tx.opening.deleteMany({ where: { roomId: { in: batch.map(({ roomId }) => roomId) } } });
  await tx.opening.createMany({
    data: byRoom.flatMap(({ roomId, spans }) =>
      spans.map(({ start, end }) => ({ roomId, start: new Date(start), end: new Date(end) })),
    ),
  });
}
