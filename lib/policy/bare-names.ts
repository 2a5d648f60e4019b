import { find } from "linkifyjs";

/** Names that could be read as a web address, such as Matrix.org, for the approver to look at. */
export function findBareNames(text: string): { start: number; end: number }[] {
  return find(text, "url").map(({ start, end }) => ({ start, end }));
}
