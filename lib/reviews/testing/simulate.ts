import { Random } from "@/lib/solver/random";

interface Setting {
  proposals: number;
  reviewers: number;
  each: number;
  lean?: number;
  noise?: number;
  seed?: number;
}

/**
 * Made-up reviews on the scale of 1 to 5. A score is the proposal's merit, plus the reviewer's lean, plus noise.
 * Proposals and reviewers are indexes. `lean` and `noise` are standard deviations, and merit's is 0.8.
 */
export function simulateReviews({ proposals, reviewers, each, lean = 0.6, noise = 0.6, seed = 1 }: Setting) {
  const random = new Random(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  const merits = Array.from({ length: proposals }, () => 0.8 * normal());
  const leans = Array.from({ length: reviewers }, () => lean * normal());
  const reviews = merits.flatMap((merit, proposal) => {
    const chosen = new Set<number>();
    while (chosen.size < Math.min(each, reviewers)) chosen.add(random.below(reviewers));
    return [...chosen].map((reviewer) => ({
      proposal,
      reviewer,
      score: Math.max(1, Math.min(5, Math.round(3 + merit + leans[reviewer]! + noise * normal()))),
    }));
  });
  return { merits, leans, reviews };
}
