import { FRAME_WORDS } from "@/lib/text/frame-words";
import { wordLine, type WordLine } from "@/lib/text/phrases";
import { STOP_WORDS } from "@/lib/text/stop-words";
import { isHanPair, termsOf, weightOf, wordsOf } from "@/lib/text/words";
import { stemsOf, type Candidate } from "./candidates";
import { ABOUT_FORMAT, HOOK } from "./cues/off-subject";
import { LEANS_BACK, POINTS_AHEAD, POINTS_BACK, SEQUEL } from "./cues/references";
import { ANNOUNCES, DEFINES, NAMES_TALK, OWN_WORK, PROMISES } from "./cues/subject";

/** A candidate with what is known about it in its abstract. */
export interface Judged extends Candidate {
  /** Its place among the candidates, from 0. */
  rank: number;
  weight: number;
  namesTalk: boolean;
  announces: boolean;
  promises: boolean;
  /** It says what something in the title is. */
  defines: boolean;
  isOwnWork: boolean;
  isHook: boolean;
  aboutFormat: boolean;
  /** No earlier sentence speaks of the talk. */
  comesEarly: boolean;
  /** How many of its terms are about a subject, and not about talks in general. */
  substance: number;
  isSequel: boolean;
  leansBack: boolean;
  pointsBack: boolean;
  /** It has a pointer too far in to tell whether that points outside it. */
  mayPointBack: boolean;
  pointsAhead: boolean;
  /** It is all a quotation, an aside, or the line that credits a quotation. */
  isAside: boolean;
  /** It adds next to nothing to the title. */
  repeatsTitle: boolean;
  /** How much of the title it takes up, from 0 to 1. */
  onTitle: number;
  /** It has nothing of the title and little that recurs, though another sentence takes the title up. */
  isBesideSubject: boolean;
  /** How many of the abstract's recurring terms it has, from 0 to 1. */
  central: number;
}

export function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let count = 0;
  for (const stem of a) if (b.has(stem)) count++;
  return count;
}

/** "This talk" opens with "this" and yet leans on nothing. */
function withoutTalk(line: WordLine, mentions: string[]): WordLine {
  return mentions.reduce((rest, mention) => rest.replace(mention, "talk"), line as string) as WordLine;
}

export function substanceOf(words: readonly string[]): number {
  const terms = termsOf(words).filter((term) => !FRAME_WORDS.hasFormOf(term));
  // Pairs of Han characters overlap.
  return terms.length - terms.filter(isHanPair).length / 2;
}

const OPENING_TERMS = 7;
const FORMAT_WORDS = 14;

/** The words up to the seventh term. A pointer further into a sentence usually points inside it. */
function openingOf(words: string[]): WordLine {
  let terms = 0;
  const end = words.findIndex((word) => !STOP_WORDS.has(word) && ++terms > OPENING_TERMS);
  // The mark keeps a cut from passing for the end of the sentence.
  return wordLine(end < 0 ? words : [...words.slice(0, end), "…"]);
}

function upToTitle(words: string[], title: ReadonlySet<string>): string[] {
  const at = words.findIndex((word) => shared(stemsOf([word]), title) > 0);
  return at < 0 ? words : words.slice(0, at + 1);
}

/** In "these JFR events", a title about JFR events supplies what is meant. */
function withoutTitlePointers(line: WordLine, title: ReadonlySet<string>): WordLine {
  return line
    .replace(/^ this is /, " ")
    .replace(
      / (?:this|these|diese[rsmn]?|ce|cette|ces|est[aeo]s?|quest[oaie])(?= (\S+ \S*))/g,
      (pointer, next: string) => (shared(stemsOf(next.split(" ")), title) > 0 ? "" : pointer),
    ) as WordLine;
}

/** No noun follows, so nothing in the sentence says what is meant. */
const BARE_POINTER = /^[^,;:]{0,80} (?:with|about|to|of|into|on) this[,.]/;
const ASIDE = /^["“„«「][^"“”»」]*["“”»」]\.?$|^[(（][^()]*[)）]\.?$|^[^:]{2,30}: ["“„][^"“”]*["“”]$/;

const initialsOf = (name: string): string => name.replace(/\P{Lu}/gu, "").toLowerCase();

function titleShare(stems: ReadonlySet<string>, title: ReadonlySet<string>): number {
  return Math.min(1, shared(stems, title) / Math.max(1, Math.min(title.size, 4)));
}

export function judge(candidates: Candidate[], title: string): Judged[] {
  const titleWords = wordsOf(title);
  const titleStems = stemsOf(titleWords);
  // What the title spells out may be an acronym below: "Augmented Reality" and "AR".
  const acronyms = new Set((title.match(/\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+){1,3}/gu) ?? []).map(initialsOf));
  const uses = new Map<string, number>();
  for (const { stems } of candidates) for (const stem of stems) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const recurring = new Set([...uses].flatMap(([stem, count]) => (count > 1 ? [stem] : [])));
  const titleIsTakenUp = [...titleStems].some((stem) => uses.has(stem));
  let talkCameUp = false;

  return candidates.map((candidate, rank) => {
    const { line, stems, number } = candidate;
    const mentions = NAMES_TALK.matchesIn(line);
    const rest = withoutTalk(line, mentions);
    const words = rest.trim().split(" ");
    const fromTitle = shared(stems, titleStems);
    const quotesTitle = titleWords.length > 3 && line.includes(wordLine(titleWords));
    const announces = ANNOUNCES.foundIn(line);
    // Late in an announcement, "perfect for" and the like describe the subject.
    const aboutFormat = ABOUT_FORMAT.foundIn(announces ? wordLine(line.trim().split(" ", FORMAT_WORDS)) : line);
    // Once an announcement has named the title's subject, a pointer has that to point at.
    const opening = openingOf(announces ? upToTitle(words, titleStems) : words);
    const comesEarly = !talkCameUp;
    talkCameUp ||= (announces || mentions.length > 0) && !aboutFormat;
    return {
      ...candidate,
      rank,
      weight: weightOf(candidate.text),
      substance: substanceOf(words),
      namesTalk: mentions.length > 0,
      announces,
      aboutFormat,
      comesEarly,
      promises: PROMISES.foundIn(line),
      defines: fromTitle > 0 && DEFINES.foundIn(line) && shared(stemsOf(words.slice(0, 4)), titleStems) > 0,
      isOwnWork: OWN_WORK.foundIn(line),
      isHook: HOOK.foundIn(line),
      isSequel: SEQUEL.foundIn(wordLine(words.slice(0, 7))),
      leansBack: number > 1 && LEANS_BACK.foundIn(rest) && !/^ (?:this|here) is (?:the|a) (?:story|talk)/.test(line),
      pointsBack:
        number > 1 &&
        (POINTS_BACK.foundIn(withoutTitlePointers(opening, titleStems)) || BARE_POINTER.test(candidate.text)),
      mayPointBack:
        number > 1 &&
        / (?:these|aforementioned|(?:present|discuss|explore|cover|show|explain) its|th(?:is|at) (?:question|problem|challenge|topic|idea|approach)) /.test(
          rest,
        ),
      isAside: ASIDE.test(candidate.text),
      pointsAhead: POINTS_AHEAD.foundIn(line),
      repeatsTitle:
        (quotesTitle || mentions.length === 0) &&
        fromTitle > 0 &&
        fromTitle >= titleStems.size - 1 &&
        stems.size - fromTitle <= (quotesTitle ? 4 : 1),
      onTitle: Math.min(1, titleShare(stems, titleStems) + (shared(acronyms, stems) > 0 ? 0.5 : 0)),
      isBesideSubject:
        titleIsTakenUp && !(announces && mentions.length > 0) && fromTitle === 0 && shared(stems, recurring) < 2,
      central: Math.min(1, shared(stems, recurring) / 6),
    };
  });
}
