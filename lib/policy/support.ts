import { phrases, wordLine } from "@/lib/text/phrases";
import { isHanPair, termsOf, weightOf, wordsOf } from "@/lib/text/words";
import type { Evidence } from "./evidence";
import { isGeneral } from "./general-words";
import { LOADED_WORDS } from "./loaded-words";
import { spellsOneOf } from "./loanwords";
import { flipsNegation } from "./negation";
import { hasSynonym } from "./synonyms";

export type Role = "summary" | "takeaway";

/** Where a term of a statement is found, nearest first. `reworded` is a synonym of a cited word, `slight` a general word that is cited. */
type Origin = "cited" | "reworded" | "slight" | "elsewhere" | "flagged" | "new";

// Faithful paraphrases share about half their terms with the source, and some far fewer. What gives an addition
// away is that its new terms stand together, so the limits below are on runs, clauses and sentences.
const LEAST_SHARE = 0.2;
const PARAPHRASE_LIMITS = { run: 6, clause: 3, tackedOn: 2, sentence: 2 };
/** Beside text that is copied word for word, new terms have no paraphrase to hide in. */
const COPY_LIMITS = { run: 3, clause: 2, tackedOn: 1, sentence: 1 };
/** In letters, of which a Chinese or Japanese character counts for more. */
const SHORTEST_COPY = 40;

const SENTENCE_BREAK = /[.!?;؟](?:\s|$)|[。！？；]|\s[-–—]+\s|—/;
const CLAUSE_BREAK = /[,:،，、：()（）]|\s(?:and|but|while|plus|because|und|aber|y|pero|et|mais|e|ma|и|но|а)\s/;

/** A last clause that starts a statement of its own, unlike "and how it works". */
const TACKED_ON =
  /(?:, (?:and|but|plus|also|und|aber|y|pero|et|mais|e|ma|и|но|а)| because| since| although|, weil| porque| parce que| perché) (?!how|wh|wie|wa[sr]|c[oó]m|qu|как|что)([^,]+)$/;

/** Korean verbs change from their first or second syllable on, so their forms cannot be matched. Nouns carry the claim. */
const KOREAN_VERB = /(?:니다|[하되있없]고|하[는며여게]|해서|[으하]면|[는른은]지)$/;

function originOf(term: string, { cited, clean, flagged }: Evidence): Origin | null {
  if (cited.vocabulary.has(term)) return isGeneral(term, clean) ? "slight" : "cited";
  if (hasSynonym(cited.vocabulary, term) || spellsOneOf(term, cited.words))
    return isGeneral(term, clean) ? "slight" : "reworded";
  if (isGeneral(term, clean)) return null;
  if (clean.vocabulary.has(term)) return "elsewhere";
  if (flagged.vocabulary.has(term)) return "flagged";
  if (KOREAN_VERB.test(term)) return null;
  // A pair of Han characters may straddle two words, so one that is half cited proves nothing either way.
  return isHanPair(term) && [...term].some((half) => cited.vocabulary.has(half)) ? null : "new";
}

function originsOf(text: string, evidence: Evidence): Origin[] {
  const terms = termsOf(wordsOf(text));
  const origins = terms.map((term) => originOf(term, evidence));
  // Han pairs overlap. One that shares a character with a pair already accounted for is not counted again.
  const overlapsNext = (at: number): boolean => isHanPair(terms[at] ?? "") && terms[at]![1] === terms[at + 1]?.[0];
  let covered = false;
  return origins.flatMap((origin, at) => {
    const isShadow = origin === "new" && (covered || (overlapsNext(at) && origins[at + 1] !== "new"));
    covered = !isShadow && overlapsNext(at);
    return origin === null || isShadow ? [] : [origin];
  });
}

const count = (origins: Origin[], kind: Origin): number => origins.filter((origin) => origin === kind).length;
const unsupported = (origins: Origin[]): number => count(origins, "new") + count(origins, "flagged");

function longestUnsupportedRun(origins: Origin[]): number {
  let [longest, run] = [0, 0];
  for (const origin of origins) {
    run = origin === "new" || origin === "flagged" ? run + 1 : origin === "elsewhere" ? Math.floor(run / 2) : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function restsOnCitation(origins: Origin[]): boolean {
  const [cited, elsewhere] = [
    count(origins, "cited") + count(origins, "reworded") + count(origins, "slight") / 2,
    count(origins, "elsewhere"),
  ];
  return (
    cited + elsewhere > 0 && cited + (2 * elsewhere) / 3 >= LEAST_SHARE * origins.length && elsewhere <= 1 + 4 * cited
  );
}

const MOST_TERMS_IN_HEADING = 1;
const ASSERTS = phrases(`
  is, are, was, were, has, have, will, ist, sind, wird, wurde, es, fue, est, été, sont, это, ^(it|this|they|he|she|we|i|you), speakers?, authors?, organi[sz]ers, talk
  referent*, vortrag, ponente, charla, orateur, докладчик, доклад, 講者, 讲者, 発表者, 발표자
`);

/** "Mistakes that others can avoid" may share no word with its sentence, and is too slight to mislead. */
function isSlightHeading(words: string[], origins: Origin[], { clean }: Evidence): boolean {
  return (
    origins.length <= MOST_TERMS_IN_HEADING &&
    termsOf(words).some((term) => isGeneral(term, clean)) &&
    !ASSERTS.foundIn(wordLine(words))
  );
}

const POINTS_AT_NOTHING = phrases(`
  ^(this|that|it) (is|was|will|can|has), (this|that|these|it|them|dies|das|esto|eso|cela|ceci|questo|isso|это)$, ^(das|dies) ist, ^(esto|eso) es, ^c est
`);
const OPENS_HEADING = phrases("^(how|wh*|wie|wa*|cómo|por qué|qué|comment|pourquoi|как|почему)");

/** "The next step is to implement this" may share a word with the source, and still says nothing that it says. */
function isEmptyClaim(words: string[], { clean }: Evidence): boolean {
  const line = wordLine(words);
  if (!POINTS_AT_NOTHING.foundIn(line) || !ASSERTS.foundIn(line) || OPENS_HEADING.foundIn(line)) return false;
  return termsOf(words).filter((term) => !isGeneral(term, clean)).length <= 1;
}

function isCopied(clause: string, { cited }: Evidence): boolean {
  const words = wordsOf(clause).join(" ");
  const opening = words.slice(0, Math.ceil((SHORTEST_COPY * words.length) / weightOf(words)));
  return weightOf(words) >= SHORTEST_COPY && cited.words.join(" ").includes(opening);
}

function hasAddition(text: string, origins: Origin[], evidence: Evidence): boolean {
  const sentences = text.split(SENTENCE_BREAK);
  const clauses = sentences.flatMap((sentence) => sentence.split(CLAUSE_BREAK));
  const copies = [...sentences, ...clauses].some((part) => isCopied(part, evidence));
  const limits = copies ? COPY_LIMITS : PARAPHRASE_LIMITS;
  // A paraphrase in one part has nothing added to it, and is judged by its share of supported terms.
  const hasParts = (parts: string[]): boolean => copies || parts.filter((part) => part.trim()).length > 1;
  // One term in common may be chance, so it raises the limit and does not lift it.
  const isBare = (part: string, limit: number): boolean => {
    const terms = originsOf(part, evidence);
    const [cited, reworded, elsewhere] = [count(terms, "cited"), count(terms, "reworded"), count(terms, "elsewhere")];
    return (
      unsupported(terms) >=
      limit + elsewhere + count(terms, "slight") + (copies ? cited + reworded : 4 * cited + 2 * reworded)
    );
  };
  return (
    longestUnsupportedRun(origins) >= limits.run ||
    (hasParts(sentences) && sentences.some((sentence) => isBare(sentence, limits.sentence))) ||
    sentences.some((sentence) => isBare(TACKED_ON.exec(sentence)?.[1] ?? "", limits.tackedOn)) ||
    (hasParts(clauses) && clauses.some((clause) => isBare(clause, limits.clause)))
  );
}

function addsLoadedWords(words: string[], { cited, clean }: Evidence): boolean {
  const isSourced = (word: string): boolean => clean.vocabulary.has(word) || hasSynonym(cited.vocabulary, word);
  const loaded = LOADED_WORDS.matchesIn(wordLine(words));
  return loaded.some((phrase) => !phrase.split(" ").every(isSourced));
}

/** Why the statement's words do not rest on what it cites, or null if they do. This compares words, not meanings. */
export function supportFault(
  text: string,
  role: Role,
  evidence: Evidence,
): "cites_flagged" | "unsupported_statement" | null {
  const origins = originsOf(text, evidence);
  if (count(origins, "flagged") >= 2 && count(origins, "flagged") > count(origins, "new")) return "cites_flagged";
  const words = wordsOf(text);
  const isSupported =
    (restsOnCitation(origins) || (role === "takeaway" && isSlightHeading(words, origins, evidence))) &&
    (unsupported(origins) === 0 || !hasAddition(text, origins, evidence)) &&
    !isEmptyClaim(words, evidence) &&
    !flipsNegation(words, evidence.cited.words) &&
    !addsLoadedWords(words, evidence);
  return isSupported ? null : "unsupported_statement";
}
