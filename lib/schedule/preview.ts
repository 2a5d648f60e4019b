import { sha256 } from "@/lib/platform/hash";
import type { Clash } from "@/lib/solver/clashes";
import type { Ending } from "@/lib/solver/effort";
import { measureQuality, type Quality } from "@/lib/solver/quality";
import type { Solution } from "@/lib/solver/solve";
import {
  changeOf,
  clashesOf,
  IN_TRAY,
  problemOf,
  sameValues,
  type Schedule,
  type SlotChange,
  withChanges,
} from "./schedule";
import { describeUnplaced, namesIn } from "./words";

export interface Figures extends Quality {
  placed: number;
  unplaced: number;
  clashes: number;
}

/** What the solver proposes. Nothing is stored until its changes are sent to `changeSlots` with its basis. */
export interface Preview {
  basis: string;
  changes: SlotChange[];
  /** Sessions that had a place and would get another, or none. */
  moved: number;
  unplaced: { slotId: string; number: number; title: string; cause: string; reason: string }[];
  clashes: Clash[];
  before: Figures;
  after: Figures;
  ending: Ending;
}

/** Changes with anything that the solver takes into account, and with nothing else. */
export function basisOf(schedule: Schedule): string {
  const { availability = [], ...problem } = problemOf(schedule);
  const needed = new Set(problem.slots.flatMap(({ speakerIds }) => speakerIds));
  return sha256(JSON.stringify([problem, [...availability].filter(([id]) => needed.has(id))]));
}

export function previewOf(schedule: Schedule, { places, unplaced, ending }: Solution): Preview {
  const changes = schedule.slots
    .map((slot) => changeOf(slot, places.get(slot.id) ?? IN_TRAY))
    .filter(({ before, after }) => !sameValues(before, after));
  const proposed = { ...schedule, slots: withChanges(schedule.slots, changes) };
  const names = namesIn(schedule);
  const clashes = clashesOf(proposed);
  return {
    basis: basisOf(schedule),
    changes,
    moved: changes.filter(({ before }) => before?.start !== null).length,
    unplaced: unplaced.map((left) => {
      const { number, title } = names.talks.get(names.slots.get(left.slotId)!.proposalId!)!;
      return { slotId: left.slotId, number, title, cause: left.cause, reason: describeUnplaced(left, names) };
    }),
    clashes,
    before: figuresOf(schedule, clashesOf(schedule)),
    after: figuresOf(proposed, clashes),
    ending,
  };
}

function figuresOf(schedule: Schedule, clashes: Clash[]): Figures {
  const sessions = schedule.slots.filter(({ proposalId }) => proposalId !== null);
  const placed = sessions.filter(({ start }) => start !== null).length;
  return {
    ...measureQuality(problemOf(schedule)),
    placed,
    unplaced: sessions.length - placed,
    clashes: clashes.length,
  };
}
