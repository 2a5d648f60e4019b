// Measures the score correction on simulated reviewers and, given talks ({title, abstract} a line), near-duplicate detection.
// Usage: npx tsx bench/reviews.ts [TALKS.jsonl]
import { readFileSync } from "node:fs";
import { correctScores } from "@/lib/reviews/correction";
import { groupNear, NEAR, overlap, sketchOf } from "@/lib/reviews/sketch";
import { simulateReviews } from "@/lib/reviews/testing/simulate";
import { Random } from "@/lib/solver/random";
import { wordsOf } from "@/lib/text/words";

const SEEDS = 50;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The share of the truly best quarter that each score puts in its own best quarter. */
function correction(setting: { proposals: number; reviewers: number; each: number; lean: number }): object {
  const found = { raw: 0, corrected: 0 };
  const quarter = setting.proposals / 4;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { merits, reviews } = simulateReviews({ ...setting, seed });
    const { scores } = correctScores(
      reviews.map(({ proposal, reviewer, score }) => ({ proposalId: `${proposal}`, reviewerId: `${reviewer}`, score })),
    );
    const best = (of: (at: number) => number): number[] =>
      [...merits.keys()].sort((a, b) => of(b) - of(a)).slice(0, quarter);
    const truth = new Set(best((at) => merits[at]!));
    for (const by of ["raw", "corrected"] as const)
      found[by] += best((at) => scores.get(`${at}`)![by]).filter((at) => truth.has(at)).length / quarter / SEEDS;
  }
  return { ...setting, raw: percent(found.raw), corrected: percent(found.corrected) };
}

function nearDuplicates(talks: { title: string; abstract: string }[]): void {
  const random = new Random(1);
  const sketches = talks.map(sketchOf);
  const groups = groupNear(sketches);
  const sharing = (a: number, b: number): boolean => {
    const [x, y] = [new Set(wordsOf(talks[a]!.title)), new Set(wordsOf(talks[b]!.title))];
    return [...x].filter((word) => y.has(word)).length >= Math.min(x.size, y.size) / 2;
  };
  const pairs = groups.flatMap(([first, ...rest]) => rest.map((other) => sharing(first!, other)));
  console.log(`${talks.length} talks: ${pairs.length} are like an earlier one, in ${groups.length} groups.`);
  console.log(`${pairs.filter(Boolean).length} of those also share half of their title's words with it.`);

  const spaced = talks.filter(({ abstract }) => abstract.split(/\s+/).length >= 40);
  const swap = (share: number) => (words: string[]) =>
    words.map((word) => (random.chance(share) ? `w${random.below(1e6)}` : word));
  const edits: Record<string, (words: string[]) => string[]> = {
    "new title": (words) => words,
    "and a third cut": (words) => words.slice(0, Math.ceil((words.length * 2) / 3)),
    "and 10% of words replaced": swap(0.1),
    "and 20% of words replaced": swap(0.2),
    "and 30% of words replaced": swap(0.3),
  };
  const found = Object.entries(edits).map(([edit, apply]) => {
    const hits = spaced.filter((talk) => {
      const copy = { title: random.pick(talks).title, abstract: apply(talk.abstract.split(/\s+/)).join(" ") };
      return overlap(sketchOf(talk), sketchOf(copy)) >= NEAR;
    });
    return { edit, copies: spaced.length, found: percent(hits.length / spaced.length) };
  });
  console.table(found);
}

console.table(
  [
    { proposals: 40, reviewers: 5, each: 2, lean: 0.6 },
    { proposals: 200, reviewers: 15, each: 3, lean: 0 },
    { proposals: 200, reviewers: 15, each: 3, lean: 0.6 },
    { proposals: 200, reviewers: 15, each: 3, lean: 1 },
    { proposals: 2_000, reviewers: 40, each: 5, lean: 0.6 },
  ].map(correction),
);
const [file] = process.argv.slice(2);
if (file)
  nearDuplicates(
    readFileSync(file, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
