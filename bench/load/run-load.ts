export interface Load {
  connections: number;
  /** Nothing new is started after this many seconds, or this many operations. */
  seconds: number;
  most: number;
}

export interface Timing {
  count: number;
  perSecond: number;
  p95: number;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** Each connection starts its next operation when its last has ended. One that throws fails the run. */
export async function runLoad(
  operation: () => Promise<unknown>,
  { connections, seconds, most }: Load,
): Promise<Timing> {
  const start = performance.now();
  const times: number[] = [];
  let left = most;
  async function connection(): Promise<void> {
    for (let began = start; began < start + seconds * 1000 && left-- > 0; began = performance.now()) {
      await operation();
      times.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: connections }, connection)).finally(() => (left = 0));
  const perSecond = (1000 * times.length) / (performance.now() - start);
  return { count: times.length, perSecond, p95: quantile(times, 0.95) };
}
