export type Mask = (text: string) => string;

// In these scripts a name has no space around it.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}";
const SPACED_LETTER = `(?![${UNSPACED}])[\\p{L}\\p{N}]`;

/** Anywhere but between two letters of a script that has spaces. */
const EDGE = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;

/** Blacks out whole names and addresses. The length stays, so that the gate's spans still point at the same words. */
export function maskOf(terms: readonly string[]): Mask {
  const forms = terms.flatMap((term) => [term, term.normalize("NFC"), term.normalize("NFD")]);
  const patterns = [...new Set(forms.map((term) => term.trim()))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((term) => term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+"));
  if (patterns.length === 0) return (text) => text;
  const found = new RegExp(`${EDGE}(?:${patterns.join("|")})${EDGE}`, "giu");
  return (text) => text.replace(found, (match) => "█".repeat(match.length));
}

/** Whether any string within the value would change. */
export function mentions(mask: Mask, value: unknown): boolean {
  if (typeof value === "string") return mask(value) !== value;
  return typeof value === "object" && value !== null && Object.values(value).some((part) => mentions(mask, part));
}
