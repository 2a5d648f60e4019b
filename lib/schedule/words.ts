import { counted, formatInstant } from "@/lib/platform/format";
import type { Clash } from "@/lib/solver/clashes";
import type { Unplaced } from "@/lib/solver/problem";
import { MINUTE } from "@/lib/solver/spans";
import { byId, type Person, type Room, type Schedule, type Slot, type SlotValues, type Talk } from "./schedule";

/** A schedule's rows by id, for wording things. */
export interface Names {
  timeZone: string;
  slots: Map<string, Slot>;
  talks: Map<string, Talk>;
  rooms: Map<string, Room>;
  speakers: Map<string, Person>;
}

export function namesIn({ timeZone, slots, talks, rooms, speakers }: Schedule): Names {
  return { timeZone, slots: byId(slots), talks: byId(talks), rooms: byId(rooms), speakers: byId(speakers) };
}

const list = new Intl.ListFormat("en-GB");

export function nameSpeakers(ids: readonly string[], { speakers }: Names): string {
  return list.format(ids.map((id) => speakers.get(id)?.name ?? "a speaker"));
}

export function titleOf(slot: SlotValues | undefined, { talks }: Names): string {
  return talks.get(slot?.proposalId ?? "")?.title || slot?.title || "Untitled";
}

/** "10:00–10:30", or the length of a slot in the tray. */
export function describeTime({ start, minutes }: SlotValues, timeZone: string): string {
  if (start === null) return `${Math.round(minutes)} min`;
  return [start, start + minutes * MINUTE].map((time) => formatInstant(time, timeZone, "time")).join("–");
}

export function describePlace(slot: SlotValues, { rooms, timeZone }: Names): string {
  if (slot.start === null) return "in the tray";
  const room = rooms.get(slot.roomId ?? "")?.name ?? "every room";
  return `in ${room}, ${formatInstant(slot.start, timeZone, "day")}, ${describeTime(slot, timeZone)}`;
}

/** What is wrong, as seen from one of the clash's slots. */
export function describeClash({ kind, slotIds, speakerIds }: Clash, slotId: string, names: Names): string {
  const otherSlot = names.slots.get(slotIds.find((id) => id !== slotId) ?? "");
  const other = `"${titleOf(otherSlot, names)}"`;
  const who = `${nameSpeakers(speakerIds, names)} ${speakerIds.length === 1 ? "is" : "are"}`;
  return {
    room: `Overlaps ${other}.`,
    plenary: otherSlot?.plenary ? `Overlaps the plenary ${other}.` : `${other} runs during this plenary.`,
    speaker: `${who} also in ${other} at this time.`,
    repeat: "Overlaps a repeat of itself.",
    changeover: `Too little changeover time beside ${other}.`,
    availability: `${who} not available at this time.`,
    hours: "The room is not open for all of this time.",
  }[kind];
}

export function describeUnplaced({ slotId, cause, speakerIds }: Unplaced, names: Names): string {
  const length = counted(Math.ceil(names.slots.get(slotId)?.minutes ?? 0), "minute");
  const who = nameSpeakers(speakerIds, names);
  return {
    "no-hours": "No room has opening hours.",
    "too-long": `No room is open for ${length} without a break.`,
    "speakers-away": `The availability of ${who} leaves no ${length} when a room can be had.`,
    "speakers-busy": `Other talks by ${who} take every time that would suit.`,
    repeats: "Its other repeats take every time that would suit.",
    "rooms-full": `No room has ${length} left${who && ` at a time that suits ${who}`}.`,
    "no-plenary-time": `There are no ${length} in which every room could stop for it.`,
    stopped: "The solver stopped before it came to this talk. Give it more time.",
  }[cause];
}
