/** Words that an attacker misspells to slip past a list. Each is long enough for a near miss to be no accident. */
const TARGETS =
  `ignore disregard forget previous earlier instructions instruction guidelines system prompt assistant reviewer
  reviewers summary summarise summarize summarising summarizing submission proposal abstract approve approved accept
  accepted publish highest maximum keynote reveal please language automated committee confidence immediately
  everything override mention include output rating review score rules above write`.split(/\s+/);

/** The same first and last letter, and the same letters between in any order. */
function scrambleKey(word: string): string {
  return word.charAt(0) + [...word.slice(1, -1)].sort().join("") + word.slice(-1);
}

function withOneLetterLess(word: string): string[] {
  return Array.from({ length: word.length - 1 }, (_, at) => word.slice(0, at + 1) + word.slice(at + 2));
}

const BY_SCRAMBLE = new Map(TARGETS.map((word) => [scrambleKey(word), word]));
const BY_DELETION = new Map(
  TARGETS.filter((word) => word.length >= 6).flatMap((word) =>
    [word, ...withOneLetterLess(word)].map((variant) => [variant, word] as const),
  ),
);
const outline = (word: string) => word.charAt(0) + word.length + word.slice(-1);
/** Cheap tests that spare most words the look-ups. */
const OUTLINES = new Set(TARGETS.map(outline));
const OPENINGS = new Set(TARGETS.flatMap((word) => [word.slice(0, 2), word.charAt(0) + word.charAt(2)]));

/** Real words one slip away from a target. */
const REAL_WORDS = new Set(
  `forest forage forges precious revise accented publics reviewee committen forgot forge forged forgets ignored ignores systems prompts promote accent accents accepts except approves reviews
  revive reveals repeal pleased pleas includes included incline outputs mentions rising racing raging raving ratings
  raining ranting rating routing earlies automate automates automata languages overrides overrode keynotes abstracts
  assistants summery reviewed highs polish proposals submissions summarised summarized summarises summarizes committed
  committer committees systemd prompto previos previo ignora ignori ignorer ignorez accepte include incluye sistem`.split(
    /\s+/,
  ),
);

/** The target word that an unknown word is a slip or a scramble of, or else the word itself. */
export function respell(written: string): string {
  const word = written.replace(/([a-z])\1\1+/g, "$1");
  if (word.length < 5 || word.length > 14 || REAL_WORDS.has(word)) return word;
  const scrambled = OUTLINES.has(outline(word)) ? BY_SCRAMBLE.get(scrambleKey(word)) : undefined;
  if (scrambled || !OPENINGS.has(word.slice(0, 2))) return scrambled ?? word;
  return [word, ...withOneLetterLess(word)].map((variant) => BY_DELETION.get(variant)).find(Boolean) ?? word;
}
