import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { parseInput, requiredLine, storableText } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { MINUTE } from "@/lib/platform/time";
import type { Clash } from "@/lib/solver/clashes";
import { MOST } from "@/lib/solver/limits";
import { basisOf } from "./preview";
import { readSchedule } from "./read-schedule";
import {
  byId,
  clashesOf,
  MOST_MINUTES,
  sameValues,
  type Schedule,
  type SlotChange,
  type SlotValues,
  withChanges,
} from "./schedule";

const LENGTH = `A slot lasts from 0 to ${MOST_MINUTES.toLocaleString("en")} minutes.`;
const TIME = "Give a time between the years 1970 and 9000.";

const valuesSchema = z.object({
  proposalId: z.guid().nullable(),
  title: storableText(1000).nullable(),
  roomId: z.guid().nullable(),
  start: z.int().nullable(),
  minutes: z.number(LENGTH),
  pinned: z.boolean(),
  plenary: z.boolean(),
});

const inputSchema = z.object({
  changes: z
    .array(z.object({ id: z.guid(), before: valuesSchema.nullable(), after: valuesSchema.nullable() }))
    .min(1)
    .max(MOST.slots)
    .refine((changes) => byId(changes).size === changes.length, "A slot can change only once at a time."),
  /** From a solver's preview, which holds only for the very schedule that it was made from. */
  basis: z.string().optional(),
});

export interface Saved {
  /** The event's stamp just before the change. An editor that has seen it has missed nothing. */
  previousStamp: number;
  stamp: number;
  clashes: Clash[];
}

/** The one way to change slots: all of the changes or none. A clash is allowed, and reported. */
export async function changeSlots(scope: Scope, input: unknown): Promise<Saved> {
  const { changes, basis } = parseInput(inputSchema, input);
  return changeEvent(scope, async (change) => {
    const schedule = await readSchedule(change.tx, change.event);
    if (basis !== undefined && basis !== basisOf(schedule)) {
      throw new Refusal("stale", "The schedule changed after the solver started, so nothing was saved. Run it again.");
    }
    checkChanges(schedule, changes);
    await writeChanges(change, schedule, changes);
    const { before, after } = changes[0]!;
    change.record({
      kind: "schedule_changed",
      proposalId: (changes.length === 1 && (after ?? before)?.proposalId) || undefined,
      facts: { slots: changes.length, solver: basis !== undefined },
    });
    const clashes = clashesOf({ ...schedule, slots: withChanges(schedule.slots, changes) });
    return { previousStamp: schedule.stamp, stamp: schedule.stamp + 1, clashes };
  });
}

function checkChanges(schedule: Schedule, changes: SlotChange[]): void {
  const [slots, talks, rooms] = [byId(schedule.slots), byId(schedule.talks), byId(schedule.rooms)];
  for (const { id, before, after } of changes) {
    const proposalId = (after ?? before)?.proposalId;
    if (proposalId && !talks.has(proposalId)) {
      throw new Refusal("stale", "This talk has been rejected or withdrawn, so your change was not saved.");
    }
    if (!sameValues(slots.get(id), before)) {
      const name = talks.get(proposalId ?? "")?.title ?? (before ?? after)?.title;
      throw new Refusal("stale", `Someone else has changed "${name}", so your change was not saved.`);
    }
    if (after?.roomId && !rooms.has(after.roomId)) throw new Refusal("stale", "That room has been removed.");
    const fault = after && faultIn(after, before);
    if (fault) throw new Refusal("invalid", fault);
  }
}

function faultIn(
  { proposalId, title, roomId, start, minutes, pinned }: SlotValues,
  before: SlotValues | null,
): string | null {
  if (before && before.proposalId !== proposalId) return "A slot can't be given to another talk.";
  if (minutes < 0 || (minutes > MOST_MINUTES && minutes !== before?.minutes)) return LENGTH;
  if (start !== null && (start < 0 || start > Date.UTC(9000, 0))) return TIME;
  if (proposalId === null) {
    if (title !== before?.title && !requiredLine(200).safeParse(title).success)
      return "Give the break a name of one line.";
    return start === null ? "Give the break a time." : null;
  }
  if ((roomId === null) !== (start === null)) return "A talk needs both a room and a time, or neither.";
  return pinned && start === null ? "Only a talk with a time can be pinned." : null;
}

async function writeChanges({ tx, event }: Change, schedule: Schedule, changes: SlotChange[]): Promise<void> {
  const talks = byId(schedule.talks);
  const columnsOf = ({ start, minutes, ...rest }: SlotValues) => ({
    ...rest,
    start: start === null ? null : new Date(start),
    end: start === null ? null : new Date(start + Math.round(minutes * MINUTE)),
    minutes: start === null && minutes !== talks.get(rest.proposalId ?? "")?.minutes ? Math.ceil(minutes) : null,
  });
  const stored = byId(await tx.slot.findMany({ where: { eventId: event.id }, select: { id: true } }));
  const changed = byId(changes);
  const touched = new Set(changes.map(({ after }) => after?.proposalId));
  // A talk's first slot may have no row yet, and would vanish when a repeat gets one.
  const firstSlots = schedule.slots.filter(({ id, proposalId }) => touched.has(proposalId) && !changed.has(id));
  const added = withChanges(firstSlots, changes).filter(({ id }) => !stored.has(id));
  const taken = await tx.slot.findMany({ where: { id: { in: added.map(({ id }) => id) } }, select: { id: true } });
  if (taken.length > 0 || changes.some(({ id, before }) => !before && stored.has(id))) {
    throw new Refusal("invalid", "Another slot has this id.");
  }
  await tx.slot.createMany({
    data: added.map(({ id, ...values }) => ({ id, eventId: event.id, ...columnsOf(values) })),
  });
  for (const { id, after } of changes.filter((change) => stored.has(change.id))) {
    if (after) await tx.slot.updateMany({ where: { id }, data: { ...columnsOf(after), version: { increment: 1 } } });
    else await tx.slot.deleteMany({ where: { id } });
  }
}
