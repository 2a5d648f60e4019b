/** Makes a function that says how many of so many minutes can be filled with talks of these sizes. */
export function fillableMinutes(sizes: readonly number[]): (minutes: number) => number {
  const distinct = [...new Set(sizes.map(Math.ceil))];
  const filled = [0];
  for (let total = 1; total <= 24 * 60; total++) {
    filled.push(distinct.some((size) => filled[total - size] === total - size) ? total : filled[total - 1]!);
  }
  return (minutes) => (minutes >= filled.length ? minutes : filled[Math.max(0, Math.floor(minutes))]!);
}
