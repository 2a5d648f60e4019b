import type { TimedSlot, Venue } from "../clashes";

/** The rules again, pair by pair and minute by minute, sharing no code with the checker: ids of slots at fault. */
export function slotsAtFault(slots: readonly TimedSlot[], venue: Venue): string[] {
  const changeover = (venue.changeoverMinutes ?? 0) * 60_000;
  const inside = (slot: TimedSlot, windows: readonly { start: number; end: number }[]) => {
    if (slot.start === slot.end) return windows.some((w) => w.start <= slot.start && slot.end <= w.end);
    for (let t = slot.start; t < slot.end; t += 60_000) {
      if (!windows.some((w) => w.start <= t && t < w.end)) return false;
    }
    return true;
  };
  const wrongAlone = (slot: TimedSlot) => {
    if (slot.proposalId === null) return false;
    const openings = venue.rooms.find((room) => room.id === slot.roomId)?.openings ?? [];
    const away = slot.speakerIds.some(
      (id) => venue.availability?.has(id) && !inside(slot, venue.availability.get(id)!),
    );
    return away || (openings.length > 0 && !inside(slot, openings));
  };
  const wrongTogether = (a: TimedSlot, b: TimedSlot) => {
    if (a === b || a.start === a.end || b.start === b.end) return false;
    const apart = Math.max(a.start - b.end, b.start - a.end);
    const sameRoom = a.roomId !== null && a.roomId === b.roomId;
    const breaks = [a, b].filter((slot) => slot.proposalId === null);
    if (breaks.length === 2) return false;
    if (breaks[0]) return apart < 0 && (sameRoom || breaks[0].roomId === null || breaks[0].plenary === true);
    if (sameRoom && apart < changeover) return true;
    if (apart >= 0) return false;
    return (
      a.plenary || b.plenary || a.proposalId === b.proposalId || a.speakerIds.some((s) => b.speakerIds.includes(s))
    );
  };
  return slots
    .filter((slot) => wrongAlone(slot) || slots.some((other) => wrongTogether(slot, other)))
    .map(({ id }) => id)
    .sort();
}
