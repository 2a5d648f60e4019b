import { ENDS_WITH_STOP } from "@/lib/text/blocks";
import { UNSPACED } from "@/lib/text/words";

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

/** Places where what follows only adds to a clause that is already whole. */
const CLAUSE_END = new RegExp(
  [
    "; |；|: |\\s?[—–]\\s|—| --? ",
    ",? (?:including|such as|as well as|so that|in order to|with (?:a|an) (?:\\w+ )?(?:focus|emphasis)) ",
    ", (?:which|where|while|but|so|along with|especially|particularly|from|with|(?:and|then) (?:then|how|why|what|we|I|you|will|also|finally|show|share|discuss|explain|explore)|(?:\\w+ly )?(?!\\w*thing|during)[a-z]{3,}ing) ",
    ",? and (?:then |also |will )?(?:discuss|show|share|explain|explore|demonstrate|describe|present|provide|examine|highlight|look)s? ",
    `,? (?:and|und|y|et|e|a|i|и) (?:then|${QUESTION_WORD}) `,
    `, (?:${QUESTION_WORD}) `,
    ",? (?:sowie|incluyendo|así como|ainsi que|notamment|nonché|bem como|а также|ako aj) ",
    ", (?:aber|wobei|und (?:wie|warum|was)|pero|y (?:cómo|que)|para|desde|mais|et|afin|ma|mas|но|включая|ale|\\w+(?:ando|endo)) ",
    "，(?=並|并|以及|同時|同时|包括|包含|讓|让|希望|最後|也|而|但|從|进而|進而)",
  ].join("|"),
  "g",
);
/** After such an opening the main clause comes late, so a comma may not end it. */
const OPENS_SUBORDINATE =
  /^(?:If|When|While|Although|Though|As|Since|Because|Whether|After|Before|With|By|From|Given|Despite|Using|Through|To|For|Wenn|Während|Si|Cuando|Aunque|Se|Если|Когда|如果|雖然|當|隨著|為了)(?![a-z])/;
const UNFINISHED =
  /\b(?:is|are|was|be|the|a|an|of|to|for|with|on|about|and|or|like|includes?|including|covers?|following|both|either|not only\b.*|topics|things|questions?)$/i;
const SHORTEST_KEPT = 60;

function canEndAt(text: string, at: number, joint: string): boolean {
  const head = text.slice(0, at);
  if (
    head.length < (UNSPACED.test(head) ? SHORTEST_KEPT / 2 : SHORTEST_KEPT) ||
    !isBalanced(head) ||
    UNFINISHED.test(head)
  )
    return false;
  // One dash of a pair opens or closes an aside, and the clause goes on after it.
  if (/[—–]|- /.test(joint) && (text.match(/[—–]| --? /g)?.length ?? 0) > 1) return false;
  const lastComma = head.search(/[,，][^,，]*$/);
  if (OPENS_SUBORDINATE.test(head) && (lastComma < 0 || head.length - lastComma < 35)) return false;
  if (joint === "; " && /[:：]/.test(head)) return false;
  // "shows, how" needs what follows; a second question in a row does not.
  if (HAS_QUESTION_WORD.test(joint) && /^, \S+ $/.test(joint) && !HAS_QUESTION_WORD.test(head)) return false;
  // The last item of a list would be left without its "and".
  const tail = head.slice(lastComma + 1);
  const isOnlyOpening = lastComma === head.search(/[,，]/) && tail.length > 35 && !/^(?:We|I|You|Th\w+)\b/.test(head);
  return lastComma < 0 || isOnlyOpening || UNSPACED.test(head) || / (?:and|or|und|oder|y|et|e|и) /.test(tail);
}

/** The sentence within the limit: whole, without its asides, or cut at the end of a clause. Null if none reads well. */
export function shorten(sentence: string, limit: number): string | null {
  if (sentence.length <= limit) return sentence;
  const text = sentence.replace(/ \([^()]{8,200}\)|（[^（）]{4,100}）/g, "");
  if (text.length <= limit) return text;
  if (/[?？؟]$/.test(text)) return null;
  const cut = [...text.slice(0, limit + 30).matchAll(CLAUSE_END)].findLast(
    ({ 0: joint, index }) => index < limit && canEndAt(text, index, joint),
  );
  if (!cut) return null;
  return text.slice(0, cut.index).replace(/[ ,]+$/, "") + (/[，；]/.test(cut[0]) ? "。" : ".");
}
