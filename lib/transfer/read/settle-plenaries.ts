import { findClashes } from "@/lib/solver/clashes";
import type { Entry } from "./entry";

/** Files mark lunch as plenary and still run a workshop through it. Kept so, it would leave the workshop no place. */
export function settlePlenaries(entries: readonly Entry[]): void {
  const placements = entries.flatMap(({ placement }) => placement ?? []);
  if (!placements.some(({ plenary }) => plenary)) return;
  const slots = placements.map(({ room, start, end, plenary }, index) => {
    const id = String(index);
    return { id, proposalId: id, roomId: room, start, end, plenary, speakerIds: [] };
  });
  for (const { slotIds } of findClashes(slots, { rooms: [] })) {
    for (const id of slotIds) placements[Number(id)]!.plenary = false;
  }
}
