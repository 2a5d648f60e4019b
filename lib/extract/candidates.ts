import type { CardSource } from "@/lib/policy/card";
import { ENDS_WITH_STOP, endsOpen, LIST_MARKER } from "@/lib/text/blocks";
import { wordLine, type WordLine } from "@/lib/text/phrases";
import { guessLanguage, STOP_WORDS } from "@/lib/text/stop-words";
import { termsOf, weightOf, wordsOf } from "@/lib/text/words";
import { isBalanced } from "./shorten";
import { subjectSentences } from "./subject-sentences";
import { capitalise, withoutConnective } from "./tidy";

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
  /** For an item, the number of the sentence that introduces its list. */
  leadIn: number | null;
}

const HEADING = /^#{1,6} |^\*\*[^*]+\*\*:?$|^<h\d/;
/** Addresses, code, tables, leftover tags, broken encodings and a recording's "[Event 2012] Name - date" line. */
const DEBRIS =
  /https?:|www\.|\S@\S|(?:^|\s)@\p{L}|^#\p{L}|\s#\p{L}\S*(?: #| ?\.?$)|\|.*\||[{}]|=["']|^\P{L}*$|\uFFFD|[ÃÂ][\u0080-\u00BF]|â€|^\[[^\]]*\d[^\]]*\]|^\/\*|^\.\. |^\$ |^>>>|'''|==| \/\/ |\p{Ll}{3}(?:The|This|Das|Die|Der) /u;
const BREAKS_OFF = /: \(?1[.)] (?!.*2[.)])|(?:\.\.|…|[-–—])$|\s(?:at|via|the|see|from|under|here|از)[:：]? ?\.$/;
const SCRIPTS = Object.entries({
  ja: /[\u3040-\u30FF]/,
  zh: /[\u3400-\u9FFF]/,
  ko: /[\uAC00-\uD7A3]/,
  th: /[\u0E00-\u0E7F]/,
  he: /[\u05D0-\u05EA]/,
  arabic: /[\u0620-\u06FF]/,
  cyrillic: /[\u0410-\u044F]{3}/,
});
/** In a list, such a question is a topic and not a hook. */
const NAMES_TOPIC = /^¿?(?:What|Why|How|When|Was|Wie|Warum|Qué|Cómo|Por qué|Comment|Pourquoi|Come|Как|Что|Почему) /;
const SHORTEST_UNSTOPPED_SENTENCE = 50;

export function stemsOf(words: readonly string[]): Set<string> {
  return new Set(termsOf(words).map((term) => term.slice(0, 5)));
}

function formOf(raw: string, text: string): Form {
  if (/(?:[:：]|เช่น|ดังนี้)$/.test(text)) return "lead_in";
  if (HEADING.test(raw) && !ENDS_WITH_STOP.test(text)) return "fragment";
  const isListed = LIST_MARKER.test(raw) || raw.startsWith("<li>");
  if (/[?？؟]["”»)]?$|(?:ませんか|ですか|でしょうか)。$/.test(text))
    return isListed && NAMES_TOPIC.test(text) ? "item" : "question";
  if (isListed) return "item";
  if (ENDS_WITH_STOP.test(text)) return "sentence";
  const isTitleCase = /^\p{Lu}/u.test(text) && !/ \p{Ll}{5}/u.test(text) && !/\p{Lo}/u.test(text);
  return weightOf(text) >= SHORTEST_UNSTOPPED_SENTENCE && !isTitleCase ? "sentence" : "fragment";
}

function toCandidate(
  sentences: readonly string[],
  number: number,
  tidied: string,
  tidiedWords: string[],
): Candidate | null {
  const bare = withoutConnective(tidied);
  const words = bare === tidied ? tidiedWords : wordsOf(bare);
  const line = wordLine(words);
  const raw = sentences[number - 1]!;
  const opensList = endsOpen(bare) && !LIST_MARKER.test(raw) && LIST_MARKER.test(sentences[number] ?? "");
  const form = opensList ? "lead_in" : formOf(raw, bare);
  const text = form === "item" ? bare.replace(/[,;，；、]$|,? (?:and|or)$/, "") : bare;
  if (DEBRIS.test(text) || BREAKS_OFF.test(text) || (endsOpen(text) && !opensList) || !isBalanced(text)) return null;
  const isTail =
    !ENDS_WITH_STOP.test(sentences[number - 2] ?? ".") || /^(?:and|or|which|that|with|und|oder) /.test(text);
  const runsOn = form === "sentence" && !ENDS_WITH_STOP.test(text) && /^\p{Ll}.*\.$/u.test(sentences[number] ?? "");
  if (runsOn) return null;
  const opensWithFunctionWord = STOP_WORDS.has(words[0] ?? "");
  return {
    number,
    text: (form === "item" && !/\p{Lo}/u.test(text)) || opensWithFunctionWord ? capitalise(text) : text,
    // A line in lower case after an unfinished one, or one that opens with "which", is the tail of something else.
    form: form === "sentence" && /^\p{Ll}/u.test(text) && isTail ? "fragment" : form,
    line,
    stems: stemsOf(words),
    tongue: SCRIPTS.find(([, script]) => script.test(text))?.[0] ?? guessLanguage(words),
    hadConnective: bare !== tidied,
    leadIn: null,
  };
}

/** Lines under a lead-in are its items, whether or not they have bullets. */
function inList(candidate: Candidate, previous: Candidate | undefined): Candidate {
  if (previous?.number !== candidate.number - 1) return candidate;
  const leadIn = previous.form === "lead_in" ? previous.number : previous.leadIn;
  if (candidate.form === "item") return { ...candidate, leadIn };
  const isUnmarkedItem = leadIn !== null && candidate.form !== "lead_in" && !ENDS_WITH_STOP.test(candidate.text);
  return isUnmarkedItem ? { ...candidate, form: "item", text: capitalise(candidate.text), leadIn } : candidate;
}

/** The source's sentences, tidied, less those that are flagged, repeated, broken or not about the subject. */
export function candidatesOf(source: CardSource): Candidate[] {
  const candidates: Candidate[] = [];
  const seen = new Set<string>();
  for (const { number, text, words } of subjectSentences(source)) {
    const candidate = toCandidate(source.sentences, number, text, words);
    if (!candidate || seen.has(candidate.line)) continue;
    seen.add(candidate.line);
    candidates.push(inList(candidate, candidates.at(-1)));
  }
  return candidates;
}
