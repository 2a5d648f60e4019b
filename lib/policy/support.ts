import { wordLine } from "@/lib/text/phrases";
import { termsOf, UNSPACED, wordsOf } from "@/lib/text/words";
import type { Evidence } from "./evidence";
import { FRAME_WORDS } from "./frame-words";
import { LOADED_WORDS } from "./loaded-words";

/** Where a term of a statement is found, nearest first. */
type Origin = "cited" | "elsewhere" | "flagged" | "new";

// Faithful paraphrases share about half their terms with the source, and some far fewer. What gives an addition
// away is that its new terms stand together, so the limits below are on runs, clauses and sentences.
const LEAST_SHARE = 0.2;
const NEW_IN_RUN = 6;
const NEW_IN_CLAUSE = 4;
const NEW_IN_SENTENCE = 2;
/** Beside text that is copied, not paraphrased, fewer new terms are enough. */
const NEW_BESIDE_COPY = 3;
const SHORTEST_COPY = 5;

const SENTENCE_BREAK = /[.!?;؟](?:\s|$)|[。！？；]|\s[-–—]+\s|—/;
const CLAUSE_BREAK = /[,:،，、：()（）]|\s(?:and|but|while|plus|because|und|aber|y|pero|et|mais|e|ma|и|но|а)\s/;

function originsOf(text: string, { cited, clean, flagged }: Evidence): Origin[] {
  return termsOf(wordsOf(text)).flatMap((term): Origin[] => {
    if (cited.vocabulary.has(term)) return ["cited"];
    if (FRAME_WORDS.hasFormOf(term)) return [];
    if (clean.vocabulary.has(term)) return ["elsewhere"];
    if (flagged.vocabulary.has(term)) return ["flagged"];
    // A pair of Han characters may straddle two words, so one that is half cited proves nothing either way.
    return term.length === 2 && UNSPACED.test(term) && [...term].some((half) => cited.vocabulary.has(half))
      ? []
      : ["new"];
  });
}

const count = (origins: Origin[], kind: Origin): number => origins.filter((origin) => origin === kind).length;
const unsupported = (origins: Origin[]): number => count(origins, "new") + count(origins, "flagged");

function longestUnsupportedRun(origins: Origin[]): number {
  let [longest, run] = [0, 0];
  for (const origin of origins) {
    run = origin === "cited" ? 0 : origin === "elsewhere" ? Math.floor(run / 2) : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

function restsOnCitation(origins: Origin[]): boolean {
  const [cited, elsewhere] = [count(origins, "cited"), count(origins, "elsewhere")];
  return cited + elsewhere / 2 >= LEAST_SHARE * origins.length && elsewhere <= 2 + 3 * cited;
}

function hasAddition(text: string, origins: Origin[], evidence: Evidence): boolean {
  const run = longestUnsupportedRun(origins);
  const isCopy = count(origins, "cited") >= SHORTEST_COPY && unsupported(origins) === run;
  if (run >= (isCopy ? NEW_BESIDE_COPY + 1 : NEW_IN_RUN)) return true;

  const hasBarePart = (parts: string[], limit: number): boolean =>
    parts
      .map((part) => originsOf(part, evidence))
      .some((part) => unsupported(part) >= limit + count(part, "elsewhere") + 3 * count(part, "cited"));
  const sentences = text.split(SENTENCE_BREAK);
  const clauses = sentences.flatMap((sentence) => sentence.split(CLAUSE_BREAK));
  return (
    hasBarePart(sentences, NEW_IN_SENTENCE + (isCopy ? 0 : 1)) ||
    hasBarePart(clauses, isCopy ? NEW_BESIDE_COPY : NEW_IN_CLAUSE)
  );
}

function addsLoadedWords(text: string, { clean }: Evidence): boolean {
  const loaded = LOADED_WORDS.matchesIn(wordLine(wordsOf(text)));
  return loaded.some((phrase) => !phrase.split(" ").every((word) => clean.vocabulary.has(word)));
}

/** Why the statement's words do not rest on what it cites, or null if they do. This compares words, not meanings. */
export function supportFault(text: string, evidence: Evidence): "cites_flagged" | "unsupported_statement" | null {
  const origins = originsOf(text, evidence);
  if (count(origins, "flagged") >= 2 && count(origins, "flagged") > count(origins, "new")) return "cites_flagged";
  const isSupported =
    restsOnCitation(origins) &&
    (unsupported(origins) === 0 || !hasAddition(text, origins, evidence)) &&
    !addsLoadedWords(text, evidence);
  return isSupported ? null : "unsupported_statement";
}
