import { useMemo } from "react";
import { readStored, useStored, writeStored } from "./use-stored";

const keyOf = (slug: string): string => `stagedoor:favourites:${slug}`;
const parse = (stored: string): Set<number> => new Set(stored.match(/\d+/g)?.map(Number));

/** The numbers of the sessions that the visitor has starred. */
export function useFavourites(slug: string): Set<number> {
  const stored = useStored(keyOf(slug));
  return useMemo(() => parse(stored), [stored]);
}

export function toggleFavourite(slug: string, number: number): void {
  const favourites = parse(readStored(keyOf(slug)));
  if (!favourites.delete(number)) favourites.add(number);
  writeStored(keyOf(slug), [...favourites].join(","));
}
