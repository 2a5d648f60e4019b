import { digitOfWord } from "./numbers";
import { undisguise } from "./undisguise";

const AT_WORD = "at|ät|arroba|arobase|chiocciola|malpa|zavinac|собака";
const MAIL = new RegExp(
  [
    "[\\p{L}\\d._+-] ?@ ?[\\p{L}\\d-]+ ?(?:\\.\\p{L}|[[({]|dot\\b)(?<!\\s@[\\p{L}\\d-]+ ?(?:\\.\\p{L}|[[({]))",
    "[a-z\\d]@[a-z][a-z-]{3}",
    `[\\p{L}\\d] ?[[({<] ?(?:@|${AT_WORD}) ?[\\])}>] ?[\\p{L}\\d]`,
    `[\\p{L}\\d] (?:${AT_WORD}) [\\p{L}\\d-]+ (?:dot|punkt|punto|ponto|точка) \\p{L}{2}`,
    `[\\p{L}\\d] (?:${AT_WORD}) (?:gmail|googlemail|hotmail|outlook|yahoo|protonmail|gmx|example)[. ](?:com|org|net|de)\\b`,
    `\\b(?:e-?mail|mail|write to|contact) [\\w.-]+ (?:${AT_WORD}) [\\w-]+\\.[a-z]{2}`,
  ].join("|"),
  "u",
);

export function hasMailAddress(text: string): boolean {
  const view = undisguise(text);
  return /@|\b(?:at|arrob|arob|chio|malp|zavi)|собака/.test(view) && MAIL.test(view);
}

const YEAR = "(?:1[3-9]|20)\\d\\d";
/** Long runs of digits that are not for dialling. */
const ORDINARY_NUMBER = new RegExp(
  [
    "\\b(?:cve|cwe|rfc|iso|iec|ieee|en|din|sp|nist|isbn|ms|kb|pep|eu|dfars|arxiv)[ :/-]{0,2}\\d[\\d/.:-]{0,16}",
    `(?<![\\d+.-])(?:${YEAR}[-./]\\d\\d?[-./]\\d\\d?|\\d\\d?[-./] ?\\d\\d?[-./] ?${YEAR})(?![-.]?\\d)`,
    `(?<![\\d+-] ?)${YEAR}(?:(?: ?[-/] ?| \\(?)${YEAR})+(?![ -]?\\d)`,
    "(?<![\\d+] ?)[1-9]\\d{0,2}(?:[ .]\\d{3}){0,2}[ .]000(?![ .-]?\\d)",
    "(?<![\\d+.])[1-9]\\d?\\.\\d{3}\\.\\d{3}(?![.-]?\\d)",
    "(?<![\\d+.-])(?:[1-9]\\d{0,2}|0)(?:\\.\\d{1,2}){1,2}(?:\\.\\d{1,5})?(?![.\\d])(?!-\\d{3})",
    "(?<![\\d+.-])\\d\\.\\d+(?![.-]?\\d)",
  ].join("|"),
  "g",
);
const DIGIT_RUN = /\d(?:[ ()./_*·-]{0,3}\d){6,}/g;
const CALLING =
  /\b(?:call|dial|phone|tel|text|sms|whatsapp|signal|ruf|anruf|telefon|llam|appel|chiam|ligu)|звон|тел|電話|电话|전화/;
const LETTERED = /\b1-8\d\d-[a-z\d]{3}-?[a-z\d]{3,}/;

/** Seven or more digits in a row, in any script or as words, unless they are a date, version, amount or standard. */
export function hasPhoneNumber(text: string): boolean {
  const view = undisguise(text)
    .replace(/[\u2010-\u2015\u2212\u30FC]/g, "-")
    .replace(/\u20E3/g, "")
    .replace(/[〇零一二三四五六七八九]|[a-zа-я]{2,8}/g, (word) => digitOfWord(word) ?? word);
  if (LETTERED.test(view) || /\+ ?\d(?:[ ().-]{0,2}\d){7}/.test(view)) return true;
  const runs = view.replace(ORDINARY_NUMBER, "#").match(DIGIT_RUN) ?? [];
  // Seven or eight digits in one piece are as likely a count.
  return runs.some((run) => !/^[1-9]\d{6,7}$|^[1-9]\d*0000$/.test(run) || CALLING.test(view));
}
