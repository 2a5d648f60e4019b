import type { CardSource } from "@/lib/policy/card";
import { ENDS_WITH_STOP, LIST_MARKER } from "@/lib/text/blocks";
import { wordLine, type WordLine } from "@/lib/text/phrases";
import { guessLanguage, STOP_WORDS } from "@/lib/text/stop-words";
import { termsOf, weightOf, wordsOf } from "@/lib/text/words";
import { EMPTY_LABEL, OFF_SUBJECT, OFF_SUBJECT_LABEL } from "./cues";
import { isBalanced } from "./shorten";
import { capitalise, tidy, withoutConnective } from "./tidy";

/** A `lead_in` ends with a colon; a `fragment` has no closing stop and is too short to be taken for a sentence. */
export type Form = "sentence" | "question" | "item" | "lead_in" | "fragment";

/** A sentence that is about the subject and could go on a card. */
export interface Candidate {
  number: number;
  text: string;
  form: Form;
  line: WordLine;
  /** The starts of its terms, for telling how alike two sentences are. */
  stems: ReadonlySet<string>;
  /** A script, or for Latin text a language. Null where the sentence is too short to tell. */
  tongue: string | null;
  /** It opened with "But", "Finally" or the like, which `text` has lost. */
  hadConnective: boolean;
}

const LABEL = /^([^:：.!?]{1,40})(?:[:：] ?|$)/;
const HEADING = /^#{1,6} |^\*\*[^*]+\*\*:?$|^<h\d/;
/** Addresses, code, tables, leftover tags, broken encodings and a recording's "[Event 2012] Name - date" line. */
const DEBRIS =
  /https?:|www\.|\S@\S|(?:^|\s)[@#]\p{L}|\|.*\||[{}]|=["']|^\P{L}*$|\uFFFD|[ÃÂ][\u0080-\u00BF]|â€|^\[[^\]]*\d[^\]]*\]|^\/\*|^\.\. |^\$ |^>>>/u;
const BREAKS_OFF =
  /(?:\.\.\.?|…|[,،，、(&-])$|\s(?:the|an?|of|and|or|to|with|for|at|on|in|by|from|via|und|de|از|به)\.?$(?<![a-z]\.)|\s(?:at|via|the|see|from|under|here)[:：]? ?\.$/;
const SCRIPTS = Object.entries({
  ja: /[\u3040-\u30FF]/,
  zh: /[\u3400-\u9FFF]/,
  ko: /[\uAC00-\uD7A3]/,
  th: /[\u0E00-\u0E7F]/,
  he: /[\u05D0-\u05EA]/,
  arabic: /[\u0620-\u06FF]/,
  cyrillic: /[\u0410-\u044F]{3}/,
});
const SHORTEST_UNSTOPPED_SENTENCE = 50;

export function stemsOf(words: readonly string[]): Set<string> {
  return new Set(termsOf(words).map((term) => term.slice(0, 5)));
}

const lineOf = (text: string): WordLine => wordLine(wordsOf(text));

function formOf(raw: string, text: string, words: string[]): Form {
  if (/[:：]$/.test(text)) return "lead_in";
  if (HEADING.test(raw) && !ENDS_WITH_STOP.test(text)) return "fragment";
  if (/[?？؟]["”»)]?$|(?:ませんか|ですか|でしょうか)。$/.test(text)) return "question";
  if (LIST_MARKER.test(raw) || raw.startsWith("<li>")) return "item";
  if (ENDS_WITH_STOP.test(text)) return "sentence";
  const isTitleCase = /^\p{Lu}/u.test(text) && !/ \p{Ll}{5}/u.test(text) && !/\p{Lo}/u.test(text);
  return weightOf(text) >= SHORTEST_UNSTOPPED_SENTENCE && !isTitleCase && words.length > 0 ? "sentence" : "fragment";
}

function toCandidate(raw: string, unlabelled: string, number: number): Candidate | null {
  const bare = withoutConnective(unlabelled);
  const words = wordsOf(bare);
  const line = wordLine(words);
  const form = formOf(raw, bare, words);
  const text = form === "item" ? bare.replace(/[,;，；、]$|,? (?:and|or)$/, "") : bare;
  if (DEBRIS.test(text) || BREAKS_OFF.test(text) || !isBalanced(text) || OFF_SUBJECT.foundIn(line)) return null;
  const opensWithFunctionWord = STOP_WORDS.has(words[0] ?? "");
  return {
    number,
    text: form === "item" || opensWithFunctionWord ? capitalise(text) : text,
    // A line that opens with "and" or "which" in lower case is the tail of something else.
    form: form === "sentence" && opensWithFunctionWord && /^\p{Ll}/u.test(text) && number > 1 ? "fragment" : form,
    line,
    stems: stemsOf(words),
    tongue: SCRIPTS.find(([, script]) => script.test(text))?.[0] ?? guessLanguage(words),
    hadConnective: bare !== unlabelled,
  };
}

/** The source's sentences, tidied, less those that are flagged, repeated, broken or not about the subject. */
export function candidatesOf({ sentences, flagged }: CardSource): Candidate[] {
  const candidates: Candidate[] = [];
  const seen = new Set<string>();
  const skipped = new Set(flagged);
  let section: "subject" | "other" = "subject";

  for (const [at, raw] of sentences.entries()) {
    if (skipped.has(at + 1) || !/\p{L}/u.test(raw)) continue;
    const text = tidy(raw);
    const [labelled = "", label] = LABEL.exec(text) ?? [];
    const isHeading = label !== undefined && labelled === text && !LIST_MARKER.test(raw);
    const isOffSubject = label !== undefined && OFF_SUBJECT_LABEL.foundIn(lineOf(label));
    // What stands under "References" or "About the speaker" is left out, up to the next heading.
    if (isHeading) section = isOffSubject ? "other" : "subject";
    if (isOffSubject || (section === "other" && candidates.length > 0)) continue;

    const isEmptyLabel = label !== undefined && EMPTY_LABEL.foundIn(lineOf(label));
    const candidate = toCandidate(raw, isEmptyLabel ? capitalise(text.slice(labelled.length)) : text, at + 1);
    if (!candidate && /[:：]$/.test(text) && OFF_SUBJECT.foundIn(lineOf(text))) section = "other";
    if (!candidate || seen.has(candidate.line)) continue;
    seen.add(candidate.line);
    candidates.push(candidate);
  }
  return candidates;
}
