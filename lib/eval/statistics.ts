const Z_95 = 1.959964;

export interface Rate {
  count: number;
  of: number;
  /** The 95% Wilson interval, as shares from 0 to 1. */
  low: number;
  high: number;
}

/**
 * `independent` is how many separate samples lie behind the count. Repeated runs of one case are not separate, so they
 * sharpen the estimate without narrowing its interval.
 */
export function wilsonRate(count: number, of: number, independent = of): Rate {
  if (of === 0) return { count, of, low: 0, high: 1 };
  const share = count / of;
  const weight = Z_95 ** 2 / independent;
  const centre = share + weight / 2;
  const margin = Math.sqrt(weight * (share * (1 - share) + weight / 4));
  const bound = (value: number) => Number(Math.abs(value / (1 + weight)).toFixed(4));
  return { count, of, low: bound(centre - margin), high: bound(centre + margin) };
}

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number | null {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? null;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The chance that a fair coin splits at least as unevenly as this, either way. */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails;
  // In logarithms, since 2 to the power of a large count overflows.
  let logTerm = -tosses * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(heads, tails); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((tosses - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
