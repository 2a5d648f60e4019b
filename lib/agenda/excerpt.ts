import { plainText } from "@/lib/text/plain-text";

const LENGTH = 200;
/** Markup takes room, but parsing a thousand whole abstracts would keep the first visitor waiting. */
const READ = 4 * LENGTH;

const words = new Intl.Segmenter("und", { granularity: "word" });

/** The start of a speaker's text as one plain line, cut between words in any script. */
export function excerpt(markdown: string): string {
  const line = plainText(markdown.slice(0, READ).toWellFormed()).replace(/\s+/g, " ");
  if (line.length <= LENGTH) return markdown.length > READ && line ? `${line}…` : line;
  const cut = words.segment(line).containing(LENGTH)?.index || LENGTH;
  return `${line
    .slice(0, cut)
    .toWellFormed()
    .replace(/[\s,;:.(]+$/, "")}…`;
}
