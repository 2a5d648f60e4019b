import { UNSPACED } from "@/lib/text/words";

const PAIRS = ["()", "[]", "（）", "「」", "『』", "«»", "《》"];

/** Whether every bracket and quotation that opens also closes. */
export function isBalanced(text: string): boolean {
  if (!/[()[\]（）「」『』«»《》"“”„]/.test(text)) return true;
  const occurrences = (character: string): number => text.split(character).length - 1;
  const quotes = text.match(/["“”„]/g)?.length ?? 0;
  return quotes % 2 === 0 && PAIRS.every((pair) => occurrences(pair[0]!) === occurrences(pair[1]!));
}

/** Places where what follows only adds to a clause that is already whole. */
const CLAUSE_END = new RegExp(
  [
    "; |；|: |\\s?[—–]\\s|—| --? ",
    ",? (?:including|such as|as well as|so that|in order to|with (?:a|an) (?:\\w+ )?(?:focus|emphasis)) ",
    ", (?:which|where|while|but|so|along with|especially|particularly|from|with|(?:and|then) (?:then|how|why|what|we|I|you|will|also|finally|show|share|discuss|explain|explore)|(?:\\w+ly )?(?!\\w*thing|during)[a-z]{3,}ing) ",
    ",? and (?:how|why|what|then) ",
    ",? (?:sowie|incluyendo|así como|ainsi que|notamment|nonché|bem como|а также) ",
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
  // The last item of a list would be left without its "and".
  const tail = head.slice(lastComma + 1);
  const isOnlyOpening = lastComma === head.search(/[,，]/) && tail.length > 35;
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
