/** The default size suits a filter, since SQLite takes fewer than 1,000 values in one statement. */
export function inBatches<Item>(items: readonly Item[], size = 250): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
