import { groupBy } from "./group-by";
import { timedAt, timedSlots, type Place, type Problem, type Slot } from "./problem";
import { covers, mergeSpans, type Span } from "./spans";

/** Adds places for sessions of no length, which clash with nothing: where they are, or else beside their track. */
export function placeInstants(instants: readonly Slot[], problem: Problem, places: Map<string, Place>): void {
  const hours = new Map<string | null, Span[]>(problem.rooms.map(({ id, openings }) => [id, mergeSpans(openings)]));
  const byTrack = groupBy(timedSlots(problem.slots, places), ({ trackId }) => (trackId ? [trackId] : []));
  for (const slot of instants) {
    const windows = slot.speakerIds.flatMap((id) => {
      const spans = problem.availability?.get(id);
      return spans ? [mergeSpans(spans)] : [];
    });
    const suits = (place: Place) =>
      [hours.get(place.roomId) ?? [], ...windows].every((w) => covers(w, timedAt(slot, place)));
    const edges = () =>
      [...hours].flatMap(([roomId, open]) => [open, ...windows].flat().map(({ start }) => ({ roomId, start })));
    const wishes = [...(slot.place ? [slot.place] : []), ...(byTrack.get(slot.trackId ?? "") ?? [])];
    const place = wishes.find(suits) ?? edges().find(suits);
    if (place) places.set(slot.id, { roomId: place.roomId, start: place.start });
  }
}
