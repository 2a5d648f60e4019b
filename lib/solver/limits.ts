import { Refusal } from "@/lib/platform/refusal";
import { daysOf } from "./free-time";
import type { Problem } from "./problem";
import { MINUTE } from "./spans";

export const DEFAULT_SECONDS = 10;
export const MOST = { seconds: 600, slots: 10_000, openings: 5000, days: 3660 } as const;

export function checkLimits({ slots, rooms }: Problem, seconds: number): void {
  const days = daysOf(rooms);
  const length = (days.at(-1)?.end ?? 0) - (days[0]?.start ?? 0);
  const openings = rooms.reduce((sum, room) => sum + room.openings.length, 0);
  refuseUnless(seconds > 0 && seconds <= MOST.seconds, `Give the solver between 0 and ${MOST.seconds} seconds.`);
  refuseUnless(slots.length <= MOST.slots, `The solver takes at most ${MOST.slots} sessions and breaks.`);
  refuseUnless(openings <= MOST.openings, `The solver takes at most ${MOST.openings} opening times over all rooms.`);
  refuseUnless(length <= MOST.days * 24 * 60 * MINUTE, "The rooms' hours span more than ten years. Check their dates.");
}

function refuseUnless(fine: boolean, message: string): void {
  if (!fine) throw new Refusal("invalid", message);
}
