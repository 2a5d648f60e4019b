import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import type { Span } from "@/lib/reviews/names";

const AROUND = 70;
const SHOWN = 3;

/** Some text on each side, cut between words where the script has spaces. */
function around(text: string, { start, end }: Span): Span {
  const before = text.slice(Math.max(0, start - AROUND), start);
  const after = text.slice(end, end + AROUND);
  return {
    start: start - (start > AROUND ? before.replace(/^\S*\s/, "") : before).length,
    end: end + (end + AROUND < text.length ? after.replace(/\s\S*$/, "") : after).length,
  };
}

/** The first few places where a text names an author, each with the words around it. */
export function NameExcerpts({ text, names }: { text: string; names: Span[] }): ReactNode {
  const windows: Span[] = [];
  for (const { start, end } of names) {
    const last = windows.at(-1);
    if (!last || end > last.end) windows.push(around(text, { start, end }));
  }
  return windows.slice(0, SHOWN).map(({ start, end }) => (
    <p key={start} dir="auto" className="text-muted">
      {start > 0 && "…"}
      <MarkedText
        text={text.slice(start, end).toWellFormed()}
        marks={names
          .filter((name) => name.start >= start && name.start < end)
          .map((name) => ({ start: name.start - start, end: name.end - start }))}
      />
      {end < text.length && "…"}
    </p>
  ));
}
