// SQLite takes fewer than 1,000 values in one statement.
const SIZE = 250;

export function inBatches<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / SIZE) }, (_, at) => items.slice(at * SIZE, (at + 1) * SIZE));
}
