import { fold } from "./fold";

/** The folded words of a list that is separated by white space. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(fold(list).trim().split(/\s+/));
}
