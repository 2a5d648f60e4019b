export interface Span {
  start: number;
  end: number;
}

export const LIST_MARKER = /^(?:[-*+–—]\s|[•·・●○◦▪■►▶✓✔→]|\(?\d{1,2}[.)]\s|\d{1,2}[、．）])\s*/u;
const HEADING = /^(?:#{1,6}\s|[-=~_*]{3,}$|\*\*[^*]+\*\*:?$|```|\|)/;
const SHORTEST_WRAPPED_LINE = 50;

function continues(previous: string, line: string): boolean {
  if (previous === "" || LIST_MARKER.test(line) || HEADING.test(line) || HEADING.test(previous)) return false;
  if (/[:：]$/.test(previous)) return false;
  return (
    /^\p{Ll}/u.test(line) ||
    previous.endsWith(",") ||
    (previous.length >= SHORTEST_WRAPPED_LINE && previous.length <= 100)
  );
}

/** Paragraphs, headings and list items. Lines that were only wrapped stay in one block. */
export function splitBlocks(text: string): Span[] {
  const blocks: Span[] = [];
  let previous = "";
  for (const match of text.matchAll(/([^\r\n\u2028\u2029]*)(?:\r\n|[^]|$)/g)) {
    const raw = match[1] ?? "";
    const line = raw.trim();
    const open = blocks.at(-1);
    const end = match.index + raw.length;
    if (open && line !== "" && continues(previous, line)) open.end = end;
    else if (raw !== "") blocks.push({ start: match.index, end });
    previous = line;
  }
  return blocks;
}
