import { HANGUL, UNSPACED } from "./words";

/** Hebrew and Arabic join prefixes to a word, and their roots are short. */
const SEMITIC = /[\u05D0-\u06FF]/;
const KEY_LENGTH = 3;

function sharedPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Forms of one word share a start that is most of the shorter: "cache" and "caching", "данные" and "данных". */
function areForms(a: string, b: string): boolean {
  const shared = sharedPrefix(a, b);
  const shorter = Math.min(a.length, b.length);
  if (shared === KEY_LENGTH)
    return (
      shorter <= 4 && Math.max(a.length, b.length) <= shorter + 3 && (shorter === 3 || /(?:e|ing|ed|[^a-z])$/.test(a))
    );
  // Russian and its kin change more of a word's end.
  return shared >= Math.min(a > "\u0400" ? 5 : 6, shorter - 2);
}

function areCloseForms(a: string, b: string): boolean {
  const [shared, shorter] = [sharedPrefix(a, b), Math.min(a.length, b.length)];
  const stem = shorter <= 3 ? shorter : shorter - (shorter > 6 && a > "\u0400" ? 2 : 1);
  return (
    shared >= Math.min(7, stem) &&
    Math.max(a.length, b.length) - shared <= (shared > 4 ? 5 : shared - 1) &&
    areForms(a, b)
  );
}

/** In scripts that join particles to a word, or have no spaces, a form holds the word. */
const overlap = (a: string, b: string): boolean => b.length > 1 && (a.includes(b) || b.includes(a));

/** The words of some text, asked whether they hold a term in any inflection. It knows no language's grammar. */
export class Vocabulary {
  private readonly words: ReadonlySet<string>;
  private readonly joined: string;
  private byStart?: Map<string, string[]>;

  /** Takes folded words. */
  constructor(words: readonly string[]) {
    this.words = new Set(words);
    this.joined = words.join(" ");
  }

  hasExactly(word: string): boolean {
    return this.words.has(word);
  }

  /** The term, or an inflection of it. */
  hasFormOf(term: string): boolean {
    if (this.words.has(term)) return true;
    if (UNSPACED.test(term)) return this.joined.includes(term);
    if (HANGUL.test(term)) return this.joined.includes(term.slice(0, 2));
    if (SEMITIC.test(term)) return this.hasPiece(term, term.length > 5 ? 4 : 3, 3);
    if (/^\d/.test(term) || term.length < KEY_LENGTH) return this.words.has(`${term}s`);
    return this.startingLike(term).some((word) => areForms(term, word));
  }

  /** The words that differ from the term in little but an ending: "control" and "controls", not "contribute". */
  closeFormsOf(term: string): string[] {
    if (term > "\u0590") return this.hasFormOf(term) ? [...this.words].filter((word) => overlap(term, word)) : [];
    return this.startingLike(term).filter((word) => areCloseForms(term, word));
  }

  /** As `hasFormOf`, and also as a part of a compound or behind another prefix. */
  has(term: string): boolean {
    return this.hasFormOf(term) || (term.length >= 5 && this.hasPiece(term, Math.min(6, term.length), term.length - 8));
  }

  private hasPiece(term: string, size: number, lastStart: number): boolean {
    for (let at = 0; at === 0 || (at <= lastStart && at + size <= term.length); at++) {
      if (this.joined.includes(term.slice(at, at + size))) return true;
    }
    return false;
  }

  private startingLike(term: string): string[] {
    if (!this.byStart) {
      this.byStart = new Map();
      for (const word of this.words) {
        const key = word.slice(0, KEY_LENGTH);
        const group = this.byStart.get(key);
        if (group) group.push(word);
        else this.byStart.set(key, [word]);
      }
    }
    return this.byStart.get(term.slice(0, KEY_LENGTH)) ?? [];
  }
}
