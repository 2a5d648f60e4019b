import { buildBoard } from "./build-board";
import { findClashes, isSession } from "./clashes";
import { Effort, type Ending, type Watcher } from "./effort";
import { FreeTime } from "./free-time";
import { hopelessCount } from "./hopeless";
import { placeInstants } from "./instants";
import { checkLimits, DEFAULT_SECONDS } from "./limits";
import { fixPlenaries } from "./plenaries";
import { timedSlots, type Place, type Problem, type Slot, type Unplaced } from "./problem";
import { Random } from "./random";
import { explainUnplaced } from "./reasons";
import { roundStarts } from "./round-starts";
import { Search } from "./search";

export interface SolveOptions {
  /** Forgets where unpinned sessions are. Otherwise it is a repair, which moves as few of them as it can. */
  fromScratch?: boolean;
  seed?: number;
  /** Sets how much work is done, and caps the time that it may take. */
  seconds?: number;
}

export interface Solution {
  /** Every slot that has a place, moved or not. */
  places: Map<string, Place>;
  unplaced: Unplaced[];
  /** The same problem and options give the same solution whenever it is `finished`. */
  ending: Ending;
}

/** Under half of what one core does in a second, so that a busy machine still finishes its work. */
const WORK_PER_SECOND = 16_000_000;
const PLENARY_ATTEMPTS = 4;

export function solve(problem: Problem, options: SolveOptions & Watcher = {}): Solution {
  const { fromScratch = false, seed = 1, seconds = DEFAULT_SECONDS } = options;
  checkLimits(problem, seconds);
  const effort = new Effort(seconds, options);

  const roomsWithHours = new Set(problem.rooms.flatMap(({ id, openings }) => (openings.length > 0 ? [id] : [])));
  // A room with no hours is not the solver's to fill: it takes talks out only to start afresh in other rooms.
  const afresh = fromScratch && roomsWithHours.size > 0;
  const stays = ({ place, pinned }: Slot) => place && (pinned || (!afresh && !roomsWithHours.has(place.roomId!)));
  const movable = problem.slots
    .filter((slot) => isSession(slot) && !stays(slot))
    .map((slot) => (fromScratch ? { ...slot, place: null } : slot));
  const movableIds = new Set(movable.map(({ id }) => id));
  const fixed = new FreeTime(problem, timedSlots(problem.slots.filter(({ id }) => !movableIds.has(id))));

  const lasting = movable.filter(({ minutes }) => minutes > 0);
  const places = arrange(lasting, fixed, seconds * WORK_PER_SECOND, new Random(seed), effort);
  placeInstants(
    movable.filter(({ minutes }) => minutes === 0),
    problem,
    places,
  );

  const timed = timedSlots(problem.slots, places);
  const fault = findClashes(timed, problem).find(({ slotIds }) => slotIds.some((id) => movableIds.has(id)));
  if (fault) throw new Error(`The solver broke a rule: ${JSON.stringify(fault)}`);
  const left = movable.filter(({ id }) => !places.has(id));
  return { places, unplaced: explainUnplaced(left, fixed, new FreeTime(problem, timed)), ending: effort.ending };
}

function arrange(slots: Slot[], fixed: FreeTime, work: number, random: Random, effort: Effort): Map<string, Place> {
  // A small programme has less to search, and its organizer expects an answer sooner.
  const tidyingFor = (talks: number) => work * Math.min(0.6, talks / 1000);
  const placing = Math.min(work - tidyingFor(slots.length), 8 * tidyingFor(slots.length));
  const { free, search } = placeMost(slots, fixed, placing, random, effort);

  const tidying = tidyingFor(Math.min(slots.length, 50 * search.loose().length));
  search.explore({ work: 0.6 * tidying, from: 0.2, to: 0.7 });
  search.polish({ work: 0.4 * tidying, from: 0.7, to: 1 });
  search.fill();
  roundStarts(search.board);

  const places = new Map<string, Place>(free.fixed.map(({ id, roomId, start }) => [id, { roomId, start }]));
  for (const { slot, stretch, start } of search.board.talks) {
    if (stretch) places.set(slot.id, { roomId: stretch.room.id, start: search.board.origin + start * 1000 });
  }
  return places;
}

/** Places as many as it can. While some are left out, it tries again with the plenaries at other times. */
function placeMost(slots: Slot[], fixed: FreeTime, work: number, random: Random, effort: Effort) {
  const plenaries = slots.filter(({ plenary }) => plenary);
  const talks = slots.filter(({ plenary }) => !plenary);
  const attempts = plenaries.some(({ place }) => !place) ? PLENARY_ATTEMPTS : 1;

  const attempt = (number: number) => {
    const free = fixPlenaries(plenaries, talks, fixed, { random, noise: 20 * number, effort });
    const board = buildBoard(talks, free);
    const search = new Search(board, random, effort);
    const hopeless = hopelessCount(board);
    search.fill();
    // Once some talk is sure to be left out, a long hunt for one more place is seldom worth the wait.
    const share = (hopeless > 0 ? 0.2 : 1) / attempts;
    search.placeAll(
      { work: share * work, from: (0.2 * number) / attempts, to: (0.2 * (number + 1)) / attempts },
      hopeless,
    );
    return { free, search, placed: free.fixed.length - fixed.fixed.length + board.talks.length - board.unplaced.size };
  };

  let best = attempt(0);
  for (let number = 1; number < attempts && best.placed < slots.length && effort.mayGoOn(); number++) {
    const next = attempt(number);
    if (next.placed > best.placed) best = next;
  }
  return best;
}
