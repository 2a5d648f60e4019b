import type { Room, SlotValues } from "@/lib/schedule/schedule";
import { MINUTE, type Span } from "@/lib/solver/spans";
import { snap, STEP_MINUTES } from "./layout";

const ARROWS: Record<string, { down: number; right: number }> = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

/** What an arrow key makes of a slot that has been picked up. Null for any other key. */
export function nudged(
  draft: SlotValues,
  { key, shiftKey }: KeyboardEvent,
  rooms: readonly Room[],
  shown: Span,
): SlotValues | null {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  if (arrow.right) {
    const room = draft.roomId && rooms[rooms.findIndex(({ id }) => id === draft.roomId) + arrow.right];
    return room ? { ...draft, roomId: room.id } : draft;
  }
  const by = arrow.down * STEP_MINUTES;
  if (shiftKey) return { ...draft, minutes: draft.minutes + by > 0 ? draft.minutes + by : draft.minutes };
  return { ...draft, start: snap(draft.start! + by * MINUTE, shown) };
}

/** The slot that an arrow key leads to: the next in the list or room, or the nearest in the next room that has any. */
export function slotBeside(from: HTMLElement, key: string): HTMLElement | undefined {
  const arrow = ARROWS[key];
  const zone = from.closest("[data-zone]");
  if (!arrow || !zone) return undefined;
  const slotsIn = (element: Element) => [...element.querySelectorAll<HTMLElement>("[data-slot]")];
  if (arrow.down) return slotsIn(zone)[slotsIn(zone).indexOf(from) + arrow.down];
  const columns = [...zone.querySelectorAll("[data-column]:has([data-slot])")];
  const next = columns[columns.findIndex((column) => column.contains(from)) + arrow.right];
  const distance = (slot: HTMLElement) => Math.abs(slot.getBoundingClientRect().top - from.getBoundingClientRect().top);
  return next && slotsIn(next).sort((a, b) => distance(a) - distance(b))[0];
}
