import { fold } from "./fold";
import { wordSet } from "./word-set";

/** Never the last word of a sentence. */
const ALWAYS = wordSet(`
  mr mrs dr prof st mt vs cf eg ie viz approx incl esp feat aka jr sr dept lt sgt capt resp
  bzw ca ggf evtl inkl sog vgl bspw bzgl zb dipl ing mio mrd engl
  sra dra ej aprox mme mlle dott bijv np tzw tzn napr tzv mgr
  напр см ул проф англ тыс млн млрд`);

/** Ends a sentence unless a number follows. */
const BEFORE_NUMBER = wordSet(`
  no nr vol fig art abs ch pp ver sec min max jan feb mar apr jun jul aug sep sept oct okt nov dec dez`);

const LIST_NUMBER = /^[\s#*_>-]*(?:\d{1,2}(?:\.\d{1,2})*|\p{L}|[IVX]{1,4})$/u;
const DOTTED = /(?:^|[\s(["„])(?:(?:\p{L}{1,2}\.)+\p{L}|[zduoeтv]|[zdu]\. \p{L}|m\.in)$/u;
const INITIAL = /(?:^|\s)(\S*)\s\p{Lu}$/u;
const GERMAN_ORDINAL = /\s(?:der|die|das|dem|den|des|am|im|zum|zur|vom|beim|ihr|sein|ihrem|seinem)\s\d{1,3}$/i;
const MONTH = /^\s+(?:januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)\b/i;
const SENTENCE_OPENER = /^\s+(?:The|This|That|These|It|In|We|I|You|But|And|However|If|A|As|For|Our|With)\b(?!\.)/;

/** Whether the full stop between `before` and `after` belongs to an abbreviation, an initial or a number. */
export function endsInAbbreviation(before: string, after: string): boolean {
  if (LIST_NUMBER.test(before)) return true;
  const tail = before.slice(-24);
  if (/\d$/.test(tail)) return GERMAN_ORDINAL.test(tail) || (/\s\d\d?$/.test(tail) && MONTH.test(after));
  if (DOTTED.test(tail)) return /(?:e\.g|i\.e)$/i.test(tail) || !SENTENCE_OPENER.test(after);
  // "written in C. Rust differs" ends a sentence; "by J. Smith" and "Ursula K. Le Guin" do not.
  if (/\p{Ll} [CRX]$/u.test(tail) && !/\p{Lu}\p{Ll}+ .$/u.test(tail)) return false;
  const beforeInitial = INITIAL.exec(tail)?.[1];
  if (beforeInitial !== undefined) return !SENTENCE_OPENER.test(after) && !/^(?:in|en|to|or|into)$/.test(beforeInitial);
  const word = fold(/(?<![\p{L}.])\p{L}+$/u.exec(tail)?.[0] ?? "");
  return ALWAYS.has(word) || (BEFORE_NUMBER.has(word) && /^\s+\d/.test(after));
}
