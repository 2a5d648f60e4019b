export interface Scored {
  proposalId: string;
  reviewerId: string;
  score: number;
}

export interface Scores {
  /** The mean of its reviews. */
  raw: number;
  /** The same, after each reviewer's lean has been taken off their score. */
  corrected: number;
  reviews: number;
}

export interface Correction {
  scores: Map<string, Scores>;
  /** For each reviewer, how far above others they score the same proposals. */
  leans: Map<string, { lean: number; reviews: number }>;
}

// Each is a number of imagined, perfectly average reviews. They keep a few scores from passing for a habit.
const REVIEWER_PRIOR = 3;
const PROPOSAL_PRIOR = 0.5;
const PASSES = 30;

function numbered(keys: string[]): { ids: string[]; of: Int32Array; counts: Int32Array } {
  const places = new Map<string, number>();
  const of = new Int32Array(keys.length);
  keys.forEach((key, at) => (of[at] = places.get(key) ?? places.set(key, places.size).size - 1));
  const counts = new Int32Array(places.size);
  for (const place of of) counts[place]!++;
  return { ids: [...places.keys()], of, counts };
}

/**
 * Fits score = mean + the proposal's merit + the reviewer's lean by ridge regression. A lean is judged against other
 * reviews of the same proposals, so a reviewer who happened to get the good ones does not count as kind.
 */
export function correctScores(reviews: readonly Scored[]): Correction {
  const proposals = numbered(reviews.map(({ proposalId }) => proposalId));
  const reviewers = numbered(reviews.map(({ reviewerId }) => reviewerId));
  const given = Float64Array.from(reviews.map(({ score }) => score));
  const mean = given.reduce((sum, score) => sum + score, 0) / given.length;

  /** For each of `side`, the mean of its scores less `base` and the other side's effects. */
  function fit(side: typeof proposals, effects: Float64Array, base: number, prior: number): Float64Array {
    const other = side === proposals ? reviewers.of : proposals.of;
    const sums = new Float64Array(side.ids.length);
    for (let at = 0; at < given.length; at++) sums[side.of[at]!]! += given[at]! - base - effects[other[at]!]!;
    return sums.map((sum, index) => sum / (side.counts[index]! + prior));
  }

  let leans: Float64Array = new Float64Array(reviewers.ids.length);
  const raw = fit(proposals, leans, 0, 0);
  for (let pass = 0; pass < PASSES; pass++)
    leans = fit(reviewers, fit(proposals, leans, mean, PROPOSAL_PRIOR), mean, REVIEWER_PRIOR);
  const corrected = fit(proposals, leans, 0, 0);
  return {
    scores: new Map(
      proposals.ids.map((id, at) => [id, { raw: raw[at]!, corrected: corrected[at]!, reviews: proposals.counts[at]! }]),
    ),
    leans: new Map(reviewers.ids.map((id, at) => [id, { lean: leans[at]!, reviews: reviewers.counts[at]! }])),
  };
}
