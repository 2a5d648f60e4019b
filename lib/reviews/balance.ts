import { Random } from "@/lib/solver/random";

export interface Need {
  /** How many more reviewers the proposal needs. */
  wanted: number;
  /** Those who may take it, as indexes into the loads. */
  eligible: readonly number[];
}

/**
 * Chooses reviewers for each need, so that loads, counting what each reviewer had before, end up as even as
 * eligibility allows. A need with too few eligible reviewers gets them all.
 */
export function balance(needs: readonly Need[], loadsBefore: readonly number[]): number[][] {
  const loads = [...loadsBefore];
  const chosen = needs.map(() => new Set<number>());
  const held = loads.map(() => new Set<number>());
  const give = (need: number, reviewer: number): void => {
    chosen[need]!.add(reviewer);
    held[reviewer]!.add(need);
    loads[reviewer]!++;
  };
  const takeBack = (need: number, reviewer: number): void => {
    chosen[need]!.delete(reviewer);
    held[reviewer]!.delete(need);
    loads[reviewer]!--;
  };

  // Ties are broken at random. Fixed teams would leave no way to compare one team's harshness with another's.
  const random = new Random(1);
  const scarcestFirst = [...needs.keys()].sort((a, b) => needs[a]!.eligible.length - needs[b]!.eligible.length);
  for (const need of scarcestFirst) {
    const { wanted, eligible } = needs[need]!;
    const ordered = random.shuffled(eligible).sort((a, b) => loads[a]! - loads[b]!);
    for (const reviewer of ordered.slice(0, Math.max(0, wanted))) give(need, reviewer);
  }

  /** Passes proposals along a chain of reviewers that ends at one with at least two fewer. False if there is none. */
  function relieve(busy: number): boolean {
    const reached = new Map<number, { from: number; need: number } | null>([[busy, null]]);
    for (const from of reached.keys()) {
      for (const need of held[from]!) {
        if (reached.size === loads.length) return false;
        for (const to of needs[need]!.eligible) {
          if (reached.has(to) || chosen[need]!.has(to)) continue;
          reached.set(to, { from, need });
          if (loads[to]! > loads[busy]! - 2) continue;
          for (let at = to, step = reached.get(at); step; at = step.from, step = reached.get(at)) {
            takeBack(step.need, step.from);
            give(step.need, at);
          }
          return true;
        }
      }
    }
    return false;
  }

  for (let moved = true; moved;) {
    moved = false;
    for (const reviewer of loads.keys()) if (relieve(reviewer)) moved = true;
  }
  return chosen.map((reviewers) => [...reviewers]);
}
