import { wordSet } from "./word-set";

/** Never the last word of a sentence. */
const ALWAYS = wordSet(`
  mr mrs ms dr prof st mt vs cf eg ie viz approx incl esp feat aka jr sr dept ft lt col gen sgt capt rev
  bzw ca ggf evtl inkl sog vgl bspw zb dipl ing hr fr mio mrd engl
  sra dra ej ud uds mme mlle ex sig dott bijv np tzw tzn inż mgr
  напр см им ул проф англ тыс млн млрд`);

/** Ends a sentence unless a number follows. */
const BEFORE_NUMBER = wordSet(`
  no nr vol fig art abs ch pp ver sec min max jan feb mar apr jun jul aug sep sept oct okt nov dec dez`);

const LIST_NUMBER = /^[\s#*_>-]*(?:\d{1,2}(?:\.\d{1,2})*|\p{L})$/u;
const INITIAL_OR_DOTTED = /(?:^|[\s(["„.])(?:\p{Lu}|(?:\p{L}{1,2}\.)+\p{L}|[zduoтv])$/u;
const ORDINAL = /(?:^|\s)(?:der|die|das|dem|den|des|am|im|zum|zur|vom|beim|seit|ab|bis|ihr|sein)\s\d{1,3}$/iu;

/** Whether the full stop between `before` and `after` belongs to an abbreviation, an initial or a number. */
export function endsInAbbreviation(before: string, after: string): boolean {
  if (LIST_NUMBER.test(before) || INITIAL_OR_DOTTED.test(before) || ORDINAL.test(before)) return true;
  const word = /(?<![\p{L}.])\p{L}+$/u.exec(before.slice(-12))?.[0].toLowerCase() ?? "";
  return ALWAYS.has(word) || (BEFORE_NUMBER.has(word) && /^\s+\d/.test(after));
}
