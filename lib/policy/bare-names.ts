import { test as isLink } from "linkifyjs";
import type { Span } from "@/lib/text/blocks";

const LABEL = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d_-]";
const DOTTED_NAME = new RegExp(`(?<!${LABEL})${LABEL}+(?:\\.${LABEL}+)+`, "gu");
/** Endings that are not in the public list but still resolve somewhere, or stand for an address. */
const SPECIAL_ENDING = /^(?:example|test|invalid|localhost|local|internal|onion|i2p|xn--.+)$/;

export function isDomainEnding(label: string): boolean {
  const ending = label.toLowerCase();
  return SPECIAL_ENDING.test(ending) || (/^\p{L}{2,}$/u.test(ending) && isLink(`name.${ending}`, "url"));
}

/** Names that could be read as a web address, such as Matrix.org, for the approver to look at. */
export function findBareNames(text: string): Span[] {
  if (!/\S\.\S/.test(text)) return [];
  return [...text.matchAll(DOTTED_NAME)].flatMap(({ 0: name, index }) => {
    const labels = name.split(".");
    // The ending may be followed by more, as in "Matrix.org-based" or "Matrix.org.Next".
    const endings = labels.map((label) => label.split(/[-_](?!-)(?<!--)/)[0]!);
    const last = endings.findLastIndex((ending, at) => at > 0 && isDomainEnding(ending));
    if (last < 0) return [];
    return [{ start: index, end: index + [...labels.slice(0, last), endings[last]].join(".").length }];
  });
}
