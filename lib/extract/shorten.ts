import { ENDS_WITH_STOP } from "@/lib/text/blocks";
import { wordLine } from "@/lib/text/phrases";
import { weightOf, wordsOf } from "@/lib/text/words";
import { ANNOUNCES } from "./cues/subject";
import { capitalise, withoutSetting } from "./tidy";

export const CJK_END = /[\u3001-\u30FF\u3400-\u9FFF！？）]$/;

/** The text with a closing stop, except in Thai, which has none. */
export function stopped(text: string): string {
  if (ENDS_WITH_STOP.test(text) || /[\u0E00-\u0E7F]/.test(text)) return text;
  return text.replace(/\s?[:：;]$/, "") + (CJK_END.test(text) ? "。" : ".");
}

const PAIRS = ["()", "[]", "（）", "「」", "『』", "«»", "《》"];

/** Whether every bracket and quotation that opens also closes. */
export function isBalanced(text: string): boolean {
  if (!/[()[\]（）「」『』«»《》"“”„]/.test(text)) return true;
  const occurrences = (character: string): number => text.split(character).length - 1;
  const quotes = text.match(/["“”„]/g)?.length ?? 0;
  return quotes % 2 === 0 && PAIRS.every((pair) => occurrences(pair[0]!) === occurrences(pair[1]!));
}

const QUESTION_WORD =
  "how|why|what|wie|was|warum|wieso|welche|cómo|qué|cuáles|comment|pourquoi|come|quali|como|quais|jak|ako|aké|как|какие|почему";
const HAS_QUESTION_WORD = new RegExp(` (?:${QUESTION_WORD}|that|dass) `);

/** What follows these only comments on a clause that is already whole. */
const COMMENT = new RegExp(
  [
    "; |；|: |\\s?[—–]\\s|—| --? ",
    ",? (?:so that|in order to|with (?:a|an) (?:\\w+ )?(?:focus|emphasis)) ",
    ", (?:including|such as|which|where|while|but|so|along with|especially|particularly|from|with|similar to|like|as well as|based on|without|whether|even|followed by|plus) ",
    ", (?:aber|wobei|sondern|avec|con|com|pero|donde|puis|tout en|onde|por ello|incluyendo|desde|mais|notamment|afin|ma|mas|но|включая|ale|ktor[éáý]) ",
    "，(?=並|并|以及|同時|同时|包括|包含|讓|让|希望|最後|也|而|但|從|进而|進而)",
  ].join("|"),
  "g",
);
/** What follows these may be the next item of a list. */
const ADDITION = new RegExp(
  [
    ", (?:and|then) (?:I|we|you|will|also|finally) ",
    ", (?:\\w+ly )?(?!\\w*thing|during)[a-z]{3,}(?:ing|ando|endo) ",
    ",? and (?:then |also |will )?(?:discuss|show|share|explain|explore|demonstrate|describe|present|provide|examine|highlight|look)s? ",
    `,? (?:and|und|y|et|e|a|i|и) (?:then|${QUESTION_WORD}) `,
    `, (?:${QUESTION_WORD}) `,
    ",? (?:as well as|sowie|así como|ainsi que|nonché|bem como|а также|ako aj) ",
  ].join("|"),
  "g",
);
/** In English, what follows these only narrows a phrase that can stand without it. They are tried last. */
const QUALIFIER = new RegExp(
  [
    "(?<=[a-z]{3}s|\\)) (?:that|which|who) (?:\\w+ly )?(?:are|were|have|can|will|help|make|allow|enable|use) ",
    " (?:designed|intended|aimed) (?:to|at|for) ",
    " (?:such as|by (?!any|some|every|no)\\w{2,}ing|while \\w+ing|without \\w+ing|to (?:help|ensure|enable|improve|make)) ",
    ",? and (?:also )?will ",
    ", an? ",
  ].join("|"),
  "g",
);
const ENGLISH = /\b(?:the|and|of)\b/;
const ENGLISH_VERB =
  /\b(?:is|are|was|were|will|can|could|may|must|has|have|we|i|you|learn|discover|join|come)\b|\w(?:s|ed) (?:a|an|the|how|why|what|you|into|to|on)\b/i;
/** "Drawing on my years at X, I will ...": the main clause stands without its opening. */
const OPENING =
  /^(?:\w+ing|Based|With|After|Through|As)\b.{20,300}?, (?=(?:I|we)(?: will|['’]ll) |this (?:talk|session|presentation) )/;
/** After such an opening the main clause comes late, so a comma may not end it. */
const OPENS_SUBORDINATE =
  /^(?:If|When|While|Although|Though|As|Since|Because|Whether|After|Before|With|By|From|Given|Despite|Using|Through|To|For|Wenn|Während|Si|Cuando|Aunque|Se|Если|Когда|如果|雖然|當|隨著|為了)(?![a-z])/;
const UNFINISHED =
  /\b(?:is|are|was|be|the|a|an|of|to|for|with|on|about|and|or|like|includes?|including|covers?|following|both|either|not (?:only|just)\b.*|how|what|why|that|topics|things|questions?)$/i;
const SHORTEST_KEPT = 60;

const LOOK_AHEAD = 30;
const JOINT = /,? (?:and|und|y|et|e|i|a|и) |, /g;

/** "I will describe X, will show Y": each part is whole, in any language that has the verbs listed. */
function opensAnnouncement(text: string, { 0: joint, index }: RegExpExecArray): boolean {
  const next = wordsOf(text.slice(index + joint.length, index + joint.length + LOOK_AHEAD)).slice(0, 2);
  const announces = (words: string[]): boolean => ANNOUNCES.foundIn(wordLine(words));
  return announces(next) && announces(wordsOf(text.slice(0, index)));
}

function endsClause(text: string, { 0: joint, index }: RegExpExecArray): boolean {
  const head = text.slice(0, index);
  if (weightOf(head) < SHORTEST_KEPT || !isBalanced(head) || UNFINISHED.test(head)) return false;
  // One dash of a pair opens or closes an aside, and the clause goes on after it.
  if (/[—–]|- /.test(joint) && (text.match(/[—–]| --? /g)?.length ?? 0) > 1) return false;
  if (joint === "; " && /[:：]/.test(head)) return false;
  const main = OPENS_SUBORDINATE.test(head) ? head.replace(/^[^,，]*[,，]?/, "") : head;
  return weightOf(main) >= SHORTEST_KEPT / 2 && (!ENGLISH.test(head) || ENGLISH_VERB.test(main));
}

function endsList(text: string, { 0: joint, index }: RegExpExecArray): boolean {
  const head = text.slice(0, index);
  // "shows, how" needs what follows; a second question in a row does not.
  if (/^, \S+ $/.test(joint) && HAS_QUESTION_WORD.test(joint) && !HAS_QUESTION_WORD.test(head)) return false;
  // In English, a list that is cut short is left without its "and".
  const items = head.replace(/^(?:In|During|By|With|Through|Using|After)\b[^,]*, /, "");
  return !ENGLISH.test(head) || !/[,:]/.test(items) || /, (?:and|or) [^,:]*$/.test(items);
}

/** With "how" or "that" in it, the words before a qualifier may still be waiting for their verb. */
function isPlainAnnouncement(head: string): boolean {
  return (
    ANNOUNCES.foundIn(wordLine(wordsOf(head))) &&
    !/ (?:how|why|what|that|whether|if|when) /.test(head.replace(/how (?=to|we|you|I)/g, ""))
  );
}

function cutAtClause(text: string, limit: number): string | null {
  const start = text.slice(0, limit + LOOK_AHEAD);
  const announcements = [...start.matchAll(JOINT)].filter((joint) => opensAnnouncement(start, joint));
  const additions = [...start.matchAll(ADDITION), ...announcements].filter((joint) => endsList(text, joint));
  const lastOf = (joints: RegExpExecArray[]): RegExpExecArray | undefined =>
    joints.sort((a, b) => a.index - b.index).findLast((joint) => joint.index < limit && endsClause(text, joint));
  const cut =
    lastOf([...start.matchAll(COMMENT), ...additions]) ??
    lastOf([...start.matchAll(QUALIFIER)].filter((joint) => isPlainAnnouncement(text.slice(0, joint.index))));
  return cut ? text.slice(0, cut.index).replace(/[ ,–—-]+$/, "") + (/[，；]/.test(cut[0]) ? "。" : ".") : null;
}

/** The sentence within the limit: whole, without its asides, or cut at the end of a clause. Null if none reads well. */
export function shorten(sentence: string, limit: number): string | null {
  if (sentence.length <= limit) return sentence;
  const text = sentence.replace(/ \([^()]{8,200}\)|（[^（）]{4,100}）/g, "");
  if (text.length <= limit) return text;
  if (/[?？؟]$/.test(text)) return null;
  const main = OPENING.test(text) ? capitalise(text.replace(OPENING, "")) : text;
  if (main.length > limit && withoutSetting(main).length <= limit) return withoutSetting(main);
  return main.length <= limit ? main : cutAtClause(main, limit);
}
