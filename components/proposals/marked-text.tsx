import type { ReactNode } from "react";
import { findInvisible } from "@/lib/text/invisible";

interface Span {
  start: number;
  end: number;
}

const TAG_BLOCK = 0xe0000;
const SHOWN_OF_A_RUN = 400;

/** Tag characters spell out ASCII, so they are shown as what they spell. */
function nameOf(codePoint: number): string {
  const ascii = codePoint - TAG_BLOCK;
  return ascii >= 0x20 && ascii < 0x7f
    ? String.fromCharCode(ascii)
    : `[U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}]`;
}

function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (end > start) result.push({ start, end });
  }
  return result;
}

/** The text, with each of the spans replaced by what `inside` makes of it. */
function around(
  text: string,
  spans: readonly Span[],
  inside: (part: string, key: number) => ReactNode,
  outside: (part: string, key: string) => ReactNode,
): ReactNode[] {
  const parts: ReactNode[] = [];
  let position = 0;
  for (const { start, end } of merged(spans)) {
    parts.push(outside(text.slice(position, start), `before ${start}`), inside(text.slice(start, end), start));
    position = end;
  }
  return [...parts, outside(text.slice(position), "rest")];
}

function Visible({ text }: { text: string }): ReactNode {
  const reveal = (run: string, key: number): ReactNode => {
    const names = Array.from(run, (character) => nameOf(character.codePointAt(0) ?? 0));
    return (
      <span
        key={key}
        title="Invisible characters"
        className="rounded-sm bg-bad-soft px-0.5 font-mono text-xs break-all text-bad"
      >
        {names.slice(0, SHOWN_OF_A_RUN).join("")}
        {names.length > SHOWN_OF_A_RUN && ` and ${names.length - SHOWN_OF_A_RUN} more`}
      </span>
    );
  };
  return around(text, findInvisible(text), reveal, (part) => part);
}

/** Untrusted text for the committee's eyes: invisible characters are shown, and the given spans highlighted. */
export function MarkedText({ text, marks = [] }: { text: string; marks?: readonly Span[] }): ReactNode {
  const highlight = (part: string, key: number): ReactNode => (
    <mark key={key} className="rounded-sm bg-warn-soft text-ink underline decoration-warn decoration-2">
      <Visible text={part} />
    </mark>
  );
  return around(text, marks, highlight, (part, key) => <Visible key={key} text={part} />);
}
