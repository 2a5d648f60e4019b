import type { CheckedSchedule } from "@/lib/schedule/read-schedule";
import type { Slot } from "@/lib/schedule/schedule";
import { describeClash, describeTime, type Names, titleOf } from "@/lib/schedule/words";
import { groupBy } from "@/lib/solver/group-by";

/** What is shown of a slot. Its fields are plain values, so that a tile redraws only when its own have changed. */
export interface SlotView extends Slot {
  title: string;
  time: string;
  speakers: string;
  trackId: string | null;
  /** The track's colour, as an angle. */
  hue: number | null;
  undecided: boolean;
  /** Its clashes in words, or "". */
  trouble: string;
}

export interface Filter {
  words: string;
  trackId: string;
  clashesOnly: boolean;
}

export const NO_FILTER: Filter = { words: "", trackId: "", clashesOnly: false };

// Neighbours in the list of tracks get colours that are far apart.
const GOLDEN_ANGLE = 137.5;

export function viewsOf({ slots, tracks, clashes, timeZone }: CheckedSchedule, names: Names): SlotView[] {
  const hues = new Map<string | null, number>(tracks.map(({ id }, i) => [id, (200 + i * GOLDEN_ANGLE) % 360]));
  const clashesOf = groupBy(clashes, ({ slotIds }) => slotIds);
  return slots.map((slot) => {
    const { trackId = null, speakerIds = [], undecided = false } = names.talks.get(slot.proposalId ?? "") ?? {};
    return {
      ...slot,
      title: titleOf(slot, names),
      time: describeTime(slot, timeZone),
      speakers: speakerIds.map((id) => names.speakers.get(id)?.name).join(", "),
      trackId,
      hue: hues.get(trackId) ?? null,
      undecided,
      trouble: (clashesOf.get(slot.id) ?? []).map((clash) => describeClash(clash, slot.id, names)).join(" "),
    };
  });
}

export function matcher({ words, trackId, clashesOnly }: Filter): (view: SlotView) => boolean {
  const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = fold(words).split(/\s+/).filter(Boolean);
  return (view) => {
    if ((trackId && view.trackId !== trackId) || (clashesOnly && !view.trouble)) return false;
    const text = wanted.length > 0 ? fold(`${view.title} ${view.speakers}`) : "";
    return wanted.every((word) => text.includes(word));
  };
}
