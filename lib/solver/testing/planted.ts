import type { Problem, Slot } from "../problem";
import { Random } from "../random";
import type { Span } from "../spans";

export interface Recipe {
  seed: number;
  rooms: number;
  days: number;
  /** The share of room time that talks take. */
  fill: number;
  lengths?: number[];
  changeover?: number;
  /** The share of speakers who state their availability, and the most minutes it reaches beyond each of their talks. */
  limited?: number;
  margin?: number;
  /** The chance that a speaker has another talk already. */
  shared?: number;
  pinned?: number;
  plenaries?: boolean;
  tracks?: boolean;
}

export const at = (day: number, minute: number): number => Date.UTC(2031, 4, 5 + day, 0, minute);

/** A problem made from a valid schedule, which its slots still hold: so a full solution is known to exist. */
export function plantedProblem(recipe: Recipe): Problem {
  const { lengths = [20, 30, 45, 60, 90], changeover = 0, limited = 0.5, margin = 90, shared = 0.3 } = recipe;
  const random = new Random(recipe.seed);
  const days = Array.from({ length: recipe.days }, (_, day) => day);
  const rooms = Array.from({ length: recipe.rooms }, (_, i) => ({
    id: `room${i}`,
    capacity: 100 + 50 * (recipe.rooms - i),
    openings: days.map((day) => ({ start: at(day, 9 * 60), end: at(day, 18 * 60) })),
  }));
  const slots: Slot[] = [];
  const onStage: Span[][] = [];

  const addTalk = (roomId: string, start: number, minutes: number, more: Partial<Slot>) => {
    const end = start + minutes * 60_000;
    const speakerIds = Array.from({ length: random.chance(0.2) ? 2 : 1 }, () => {
      const known = random.chance(shared) ? random.below(onStage.length) : -1;
      const speaker = onStage[known]?.every((s) => s.end <= start || end <= s.start) ? known : onStage.push([]) - 1;
      onStage[speaker]!.push({ start, end });
      return `speaker${speaker}`;
    });
    const id = `talk${slots.length}`;
    const pinned = random.chance(recipe.pinned ?? 0);
    slots.push({ id, proposalId: id, speakerIds, minutes, place: { roomId, start }, pinned, ...more });
  };

  for (const day of days) {
    const place = { roomId: null, start: at(day, 13 * 60) };
    slots.push({ id: `lunch${day}`, proposalId: null, speakerIds: [], minutes: 60, place });
    if (recipe.plenaries) addTalk("room0", at(day, 14 * 60), 60, { plenary: true });
    for (const { id: roomId } of rooms) {
      const afternoon = recipe.plenaries ? 15 * 60 + (roomId === "room0" ? changeover : 0) : 14 * 60;
      const trackId = recipe.tracks === false ? null : `track ${roomId} ${day}`;
      for (const [opens, closes] of [
        [9 * 60, 13 * 60],
        [afternoon, 18 * 60],
      ] as const) {
        let minute: number = opens;
        for (const minutes of fillExactly(closes - opens, lengths, changeover, random)) {
          if (random.chance(recipe.fill)) addTalk(roomId, at(day, minute), minutes, { trackId });
          minute += minutes + changeover;
        }
      }
    }
  }

  const reach = () => 5 * 60_000 * random.below(margin / 5 + 1);
  const availability = new Map<string, Span[]>();
  onStage.forEach((spans, speaker) => {
    const windows = spans.map(({ start, end }) => ({ start: start - reach(), end: end + reach() }));
    if (random.chance(limited)) availability.set(`speaker${speaker}`, windows);
  });
  return { rooms, slots: random.shuffled(slots), availability, changeoverMinutes: changeover };
}

/** The draw of lengths, out of many, that leaves least of the time unused. */
function fillExactly(time: number, lengths: number[], changeover: number, random: Random): number[] {
  let best = { drawn: [] as number[], left: Infinity };
  for (let attempt = 0; attempt < 200 && best.left > 0; attempt++) {
    const drawn: number[] = [];
    let left = time + changeover;
    for (let next = random.pick(lengths); next + changeover <= left; next = random.pick(lengths)) {
      drawn.push(next);
      left -= next + changeover;
    }
    if (left < best.left) best = { drawn, left };
  }
  return best.drawn;
}
