import { isSession } from "./clashes";
import { FreeTime, longEnough, sharedAvailability } from "./free-time";
import { plenaryTimes } from "./plenaries";
import type { Slot, Unplaced } from "./problem";
import { intersectSpans, type Span } from "./spans";

/**
 * Why each slot has no place: the first rule that leaves it none, from those that no search could get round (`fixed`)
 * to those that depend on where the other talks went (`final`).
 */
export function explainUnplaced(slots: readonly Slot[], fixed: FreeTime, final: FreeTime): Unplaced[] {
  if (slots.length === 0) return [];
  const { problem } = fixed;
  const open = problem.rooms.map((room) => fixed.ofRoom(room));
  const unpinned = new FreeTime(
    problem,
    fixed.fixed.filter((slot) => !isSession(slot)),
  );
  const hours = problem.rooms.flatMap((room) => unpinned.ofRoom(room));
  const empty = problem.rooms.map((room) => final.ofRoom(room));

  return slots.map((slot): Unplaced => {
    const because = (cause: Unplaced["cause"], speakerIds: string[] = []) => ({ slotId: slot.id, cause, speakerIds });
    const fits = (rooms: Span[][], times: readonly Span[]) =>
      rooms.some((spans) => longEnough(intersectSpans(spans, times), slot).length > 0);
    /** The speakers who rule it out on their own, or else all who have a part in it. */
    const blame = (rooms: Span[][], timesOf: (id: string) => readonly Span[]) => {
      const limiting = slot.speakerIds.filter((id) => timesOf(id)[0]?.end !== Infinity);
      const alone = limiting.filter((id) => !fits(rooms, timesOf(id)));
      return alone.length > 0 ? alone : limiting;
    };
    const busy = (rooms: Span[][], free: FreeTime) => {
      const speakerIds = blame(rooms, (id) => free.ofSlot({ ...slot, proposalId: null, speakerIds: [id] }));
      return because(speakerIds.length > 0 ? "speakers-busy" : "repeats", speakerIds);
    };
    const available = sharedAvailability(slot.speakerIds, problem);

    if (problem.rooms.every(({ openings }) => openings.length === 0)) return because("no-hours");
    if (longEnough(open.flat(), slot).length === 0) {
      return because(longEnough(hours, slot).length === 0 ? "too-long" : "rooms-full");
    }
    if (!fits(open, available)) {
      return because(
        "speakers-away",
        blame(open, (id) => sharedAvailability([id], problem)),
      );
    }
    if (!fits(open, final.ofSlot(slot))) return busy(open, final);
    if (slot.plenary && plenaryTimes(slot, final).every(({ spans }) => spans.length === 0)) {
      return because("no-plenary-time");
    }
    if (!fits(empty, available)) {
      return because(
        "rooms-full",
        slot.speakerIds.filter((id) => problem.availability?.has(id)),
      );
    }
    return fits(empty, final.ofSlot(slot)) ? because("stopped") : busy(empty, final);
  });
}
