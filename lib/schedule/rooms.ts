import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { invalidFields, parseInput, requiredLine, wholeNumber } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { MINUTE } from "@/lib/platform/time";
import { parseHours } from "./day-hours";
import { datesOf } from "./people";
import { readRooms } from "./read-schedule";
import { IN_TRAY, type Room } from "./schedule";
import { requireUnchanged } from "./seen";

const MOST_ROOMS = 500;

export const headCountSchema = z.union([z.literal("").transform(() => null), wholeNumber(1, 1_000_000)], {
  error: "Give a whole number from 1 to 1,000,000, or leave it empty.",
});

const roomSchema = z.object({
  id: z.guid().optional(),
  name: requiredLine(200),
  capacity: headCountSchema.default(null),
  everyRoom: z.coerce.boolean().default(false),
});

export function listRooms({ event }: Scope): Promise<Room[]> {
  return readRooms(db(), event);
}

/** Adds a room, or changes the one with `id` if it is still as `seen`. `everyRoom` gives its hours to all rooms. */
export async function saveRoom(scope: Scope, fields: Record<string, string>): Promise<void> {
  const { id, everyRoom, ...data } = parseInput(roomSchema, fields);
  const openings = parseHours(fields, scope.event.timeZone);
  await changeEvent(scope, async ({ tx, event, record }) => {
    const rooms = await readRooms(tx, event);
    if (id) requireUnchanged(findRoom(rooms, id), fields.seen);
    else if (rooms.length >= MOST_ROOMS) throw new Refusal("limited", `An event can have at most ${MOST_ROOMS} rooms.`);
    if (rooms.some((room) => room.name === data.name && room.id !== id)) {
      throw invalidFields([{ field: "name", message: "Another room has this name." }]);
    }
    const { _max } = await tx.room.aggregate({ where: { eventId: event.id }, _max: { position: true } });
    const saved = id
      ? await tx.room.update({ where: { id }, data })
      : await tx.room.create({ data: { ...data, eventId: event.id, position: (_max.position ?? -1) + 1 } });
    const roomIds = new Set([saved.id, ...(everyRoom ? rooms.map((room) => room.id) : [])]);
    await tx.opening.deleteMany({ where: everyRoom ? { room: { eventId: event.id } } : { roomId: saved.id } });
    await tx.opening.createMany({
      data: [...roomIds].flatMap((roomId) => openings.map((span) => ({ roomId, ...datesOf(span) }))),
    });
    record({ kind: "schedule_changed", facts: { roomId: saved.id, everyRoom } });
  });
}

/** Its talks go to the tray, and its own breaks go with it. */
export function removeRoom(scope: Scope, id: string): Promise<void> {
  return changeRoom(scope, id, async ({ tx }) => {
    await tx.slot.deleteMany({ where: { roomId: id, proposalId: null } });
    for (const { start, end, ...slot } of await tx.slot.findMany({ where: { roomId: id } })) {
      const minutes = start && end ? Math.ceil((+end - +start) / MINUTE) : slot.minutes;
      await tx.slot.update({
        where: { id: slot.id },
        data: { ...IN_TRAY, end: null, minutes, version: { increment: 1 } },
      });
    }
    await tx.room.delete({ where: { id } });
  });
}

/** Moves a room one column to the left, in the editor and in the next release. */
export function moveRoomUp(scope: Scope, id: string): Promise<void> {
  return changeRoom(scope, id, async ({ tx }, rooms) => {
    const index = rooms.findIndex((room) => room.id === id);
    const order = rooms.toSpliced(index, 1).toSpliced(Math.max(0, index - 1), 0, rooms[index]!);
    for (const [position, room] of order.entries())
      await tx.room.updateMany({ where: { id: room.id }, data: { position } });
  });
}

export async function saveChangeover(scope: Scope, input: unknown): Promise<void> {
  const data = parseInput(z.object({ changeoverMinutes: wholeNumber(0, 240) }), input);
  await changeEvent(scope, async ({ tx, event, record }) => {
    await tx.event.update({ where: { id: event.id }, data });
    record({ kind: "schedule_changed", facts: data });
  });
}

function changeRoom(scope: Scope, id: string, work: (change: Change, rooms: Room[]) => Promise<void>): Promise<void> {
  return changeEvent(scope, async (change) => {
    const rooms = await readRooms(change.tx, change.event);
    change.record({ kind: "schedule_changed", facts: { roomId: findRoom(rooms, id).id } });
    await work(change, rooms);
  });
}

function findRoom(rooms: Room[], id: string): Room {
  const room = rooms.find((candidate) => candidate.id === id);
  if (!room) throw new Refusal("missing", "This room has been removed.");
  return room;
}
