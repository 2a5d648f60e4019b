import { z } from "zod";
import { changeSlots } from "@/lib/schedule/change-slots";
import { readCheckedSchedule } from "@/lib/schedule/read-schedule";
import type { SlotValues } from "@/lib/schedule/schedule";
import { endpoint } from "../endpoint";

const instant = z.iso.datetime({ offset: true });

const valuesSchema = z.object({
  proposalId: z.guid().nullable().describe("Null for a break."),
  title: z.string().nullable().default(null).describe("A break's name."),
  roomId: z.guid().nullable().describe("Null while unplaced, and for a break in every room."),
  start: instant.nullable().describe("Null while unplaced."),
  minutes: z.number(),
  pinned: z.boolean().default(false),
  plenary: z.boolean().default(false),
});

const clashesSchema = z.array(
  z.object({ kind: z.string(), slotIds: z.array(z.guid()), speakerIds: z.array(z.string()) }).meta({ id: "Clash" }),
);

const iso = (milliseconds: number): string => new Date(milliseconds).toISOString();

function storedValues(values: z.output<typeof valuesSchema> | null): SlotValues | null {
  return values && { ...values, start: values.start === null ? null : Date.parse(values.start) };
}

export const getSchedule = endpoint({
  method: "get",
  path: "/events/{slug}/schedule",
  summary: "Get the working schedule with its clashes",
  description: "The released schedule needs no token: it is at /{slug}/schedule.json.",
  answer: z.object({
    timeZone: z.string(),
    rooms: z.array(
      z.object({
        id: z.guid(),
        name: z.string(),
        capacity: z.int().nullable(),
        openings: z.array(z.object({ start: instant, end: instant })),
      }),
    ),
    slots: z.array(valuesSchema.extend({ id: z.guid() })),
    clashes: clashesSchema,
  }),
  async run({ scope }) {
    const { timeZone, rooms, slots, clashes } = await readCheckedSchedule(scope);
    return {
      timeZone,
      rooms: rooms.map((room) => ({
        ...room,
        openings: room.openings.map(({ start, end }) => ({ start: iso(start), end: iso(end) })),
      })),
      slots: slots.map((slot) => ({ ...slot, start: slot.start === null ? null : iso(slot.start) })),
      clashes,
    };
  },
});

export const changeSchedule = endpoint({
  method: "patch",
  path: "/events/{slug}/schedule",
  summary: "Add, move or remove slots, all or none",
  description:
    "Each change gives the slot as you last read it (before) and as you want it (after). A new slot has a fresh UUID and " +
    "a null before; a null after removes one. If a slot is no longer as before, it answers 409. Clashes are allowed, and returned.",
  body: z.strictObject({
    changes: z.array(z.strictObject({ id: z.guid(), before: valuesSchema.nullable(), after: valuesSchema.nullable() })),
  }),
  answer: z.object({ clashes: clashesSchema }),
  async run({ scope, body }) {
    const changes = body.changes.map(({ id, before, after }) => ({
      id,
      before: storedValues(before),
      after: storedValues(after),
    }));
    return { clashes: (await changeSlots(scope, { changes })).clashes };
  },
});
