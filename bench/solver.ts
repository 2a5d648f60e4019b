// Usage: tsx bench/solver.ts [PROGRAMME_FILE...]
// With files, solves and repairs each. With none, solves generated problems that are known to have a solution.
import { readFileSync } from "node:fs";
import path from "node:path";
import { timedSlots, type Problem } from "@/lib/solver/problem";
import { measureQuality, type Quality } from "@/lib/solver/quality";
import { solve } from "@/lib/solver/solve";
import { slotsAtFault } from "@/lib/solver/testing/faults";
import { plantedProblem, type Recipe } from "@/lib/solver/testing/planted";
import { programmeProblem } from "@/lib/solver/testing/programme";

const SEEDS = [101, 102, 103, 104, 105];
const RECIPES: Record<string, Omit<Recipe, "seed">> = {
  "200 talks, 90% full": { rooms: 12, days: 2, fill: 0.9 },
  full: { rooms: 8, days: 2, fill: 1 },
  "full, every speaker limited": { rooms: 8, days: 2, fill: 1, limited: 1, margin: 60, shared: 0.5 },
  "full, changeover, pins, plenaries": { rooms: 8, days: 2, fill: 1, changeover: 10, pinned: 0.05, plenaries: true },
  "full, odd lengths": { rooms: 6, days: 2, fill: 1, lengths: [17, 23, 38, 52, 71] },
  "large, 98% full": { rooms: 30, days: 3, fill: 0.98 },
};

function run(problem: Problem, fromScratch: boolean) {
  const before = process.cpuUsage();
  const { places, unplaced, ending } = solve(problem, { fromScratch });
  const cpuSeconds = Number((process.cpuUsage(before).user / 1e6).toFixed(1));
  const faults = slotsAtFault(timedSlots(problem.slots, places), problem).length;
  const moved = problem.slots.filter(({ id, place }) => JSON.stringify(place) !== JSON.stringify(places.get(id)));
  const quality = measureQuality(problem, places);
  return { unplaced: unplaced.length, faults, moved: moved.length, quality, cpuSeconds, ending };
}

const describe = (q: Quality) => `${q.tidyTracks}/${q.tracks} tidy, ${q.trackRooms} rooms, ${q.trackOverlaps} overlaps`;

async function realRow(file: string) {
  const problem = await programmeProblem(readFileSync(file));
  const [fresh, repair] = [run(problem, true), run(problem, false)];
  return {
    programme: path.basename(file).split(".")[0],
    sessions: problem.slots.filter(({ proposalId }) => proposalId).length,
    unplaced: fresh.unplaced,
    faults: fresh.faults + repair.faults,
    published: describe(measureQuality(problem)),
    solved: describe(fresh.quality),
    cpuSeconds: fresh.cpuSeconds,
    ending: fresh.ending,
    repair: `${repair.moved} moved, ${repair.unplaced} unplaced`,
  };
}

function plantedRow([name, recipe]: [string, Omit<Recipe, "seed">]) {
  const problems = SEEDS.map((seed) => plantedProblem({ ...recipe, seed }));
  const runs = problems.map((problem) => run(problem, true));
  const each = (figure: (result: (typeof runs)[number]) => number) => runs.map(figure).join(" ");
  return {
    problem: name,
    slots: problems.map(({ slots }) => slots.length).join(" "),
    unplaced: each(({ unplaced }) => unplaced),
    faults: each(({ faults }) => faults),
    tidyTracks: `${each(({ quality }) => quality.tidyTracks)} of ${runs[0]!.quality.tracks}`,
    cpuSeconds: each(({ cpuSeconds }) => cpuSeconds),
    outOfTime: runs.filter(({ ending }) => ending !== "finished").length,
  };
}

const files = process.argv.slice(2);
const rows: object[] = files.length > 0 ? [] : Object.entries(RECIPES).map(plantedRow);
for (const file of files) rows.push(await realRow(file));
console.table(rows);
