import { fold } from "@/lib/text/fold";
import { STOP_WORDS } from "@/lib/text/stop-words";
import { HANGUL, UNSPACED } from "@/lib/text/words";

export const MASK = "[name]";

export interface Person {
  name: string;
  email?: string | null;
}

export interface Span {
  start: number;
  end: number;
}

/** How much its surroundings must say before some letters count as the person. */
type Kind = "anywhere" | "whole words" | "capitalised" | "handle";

const TAGS = /[\u{E0020}-\u{E007E}]/gu;
const LETTER = /[\p{L}\p{N}]/u;
// A name of several words and this many letters is no accident, even inside a link or with an ending.
const UNMISTAKABLE = 8;

const unspaced = (text: string): boolean => UNSPACED.test(text) || HANGUL.test(text);

/** Letters and digits alone, folded. Tag characters count as what they spell, since reviewers are shown that. */
function squash(text: string): string {
  const spelt = text.replace(TAGS, (tag) => String.fromCodePoint(tag.codePointAt(0)! - 0xe0000));
  return fold(spelt)
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]+/gu, "")
    .replaceAll("ς", "σ");
}

function formsOf({ name, email }: Person): [string, Kind][] {
  const parts = name
    .split(/[\s,()"“”/·・-]+/u)
    .map(squash)
    .filter(Boolean);
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  const whole = parts.length > 1 ? [parts.join(""), first + last, last + first] : parts;
  const telling = (part: string): boolean => part.length >= (unspaced(part) ? 2 : 3) && !STOP_WORDS.has(part);
  const forms: [string, Kind][] = [
    ...whole.map((form): [string, Kind] => [
      form,
      parts.length > 1 && form.length >= UNMISTAKABLE ? "anywhere" : "whole words",
    ]),
    ...parts.filter(telling).map((part): [string, Kind] => [part, "capitalised"]),
  ];
  if (email) forms.push([squash(email), "whole words"], [squash(email.split("@")[0]!), "handle"]);
  return forms.filter(([form]) => form.length > 1 && !STOP_WORDS.has(form));
}

function counts(text: string, { start, end }: Span, kind: Kind): boolean {
  const [before, found, after] = [text.charAt(start - 1), text.slice(start, end), text.charAt(end)];
  if (kind === "anywhere" || unspaced(found)) return true;
  const runsOn = (neighbour: string): boolean => LETTER.test(neighbour) && !unspaced(neighbour);
  if (runsOn(before) || runsOn(after)) return false;
  if (kind === "whole words") return true;
  if (/\s/.test(found)) return false;
  return before === "@" || before === "/" || (kind === "capitalised" && !/^\p{Ll}/u.test(found));
}

/** The squashed text, and where each of its units came from. */
function traced(text: string): { letters: string; sources: Span[] } {
  const known = new Map<string, string>();
  const sources: Span[] = [];
  let letters = "";
  for (const { 0: character, index } of text.matchAll(/\S\p{M}{0,8}/gu)) {
    const squashed = known.get(character) ?? squash(character);
    known.set(character, squashed);
    letters += squashed;
    while (sources.length < letters.length) sources.push({ start: index, end: index + character.length });
  }
  return { letters, sources };
}

/** Where the text names one of the people, whatever the case, accents, spacing or hidden characters. In order. */
export function findNames(text: string, people: readonly Person[]): Span[] {
  const squashed = squash(text);
  const forms = people.flatMap(formsOf).filter(([form]) => squashed.includes(form));
  if (forms.length === 0) return [];
  const { letters, sources } = traced(text);
  const spans: Span[] = [];
  for (const [form, kind] of forms) {
    for (let at = letters.indexOf(form); at >= 0; at = letters.indexOf(form, at + 1)) {
      const span = { start: sources[at]!.start, end: sources[at + form.length - 1]!.end };
      if (counts(text, span, kind)) spans.push(span);
    }
  }
  const joined: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end + 1) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

export function maskNames(text: string, people: readonly Person[]): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of findNames(text, people)) {
    masked += text.slice(position, start) + MASK;
    position = end;
  }
  return masked + text.slice(position);
}
