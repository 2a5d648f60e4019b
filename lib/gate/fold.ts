import unhomoglyph from "unhomoglyph";

const NOT_ASCII = /[^\0-\x7F]/;
/** Accents, Hebrew points, Arabic vowels and stretching, and whatever takes no room on the page. */
const DECORATION = /[\u0300-\u036F\u0591-\u05C7\u0640\u064B-\u065F\p{Default_Ignorable_Code_Point}]/gu;
/** Letters that Unicode does not take apart, each followed by its plain form. */
const PLAIN = new Map(
  "ßss łl ıi øo đd œoe يی ىی كک ةه ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);
const NOT_PLAIN = new RegExp(`[${[...PLAIN.keys()].join("")}]`, "g");

/** Lower case, with no accents, ligatures, styled letters or invisible characters. */
export function foldLetters(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .replace(DECORATION, "")
    .toLowerCase()
    .replace(NOT_PLAIN, (letter) => PLAIN.get(letter)!)
    .normalize("NFC");
}

const LINK_HINT = /[a-z\d]\.[a-z]{2}|:\/\//;
const LINK =
  /(?:https?:\/\/|www\.)[!#-(*-~]+|(?<![\w.@-])[\w.@-]{1,80}\.(?:com|org|net|example|test|invalid)\b(?:\/[!#-(*-~]*)?/g;
const OPENING_QUOTE = /(?<![\p{L}\d.,!?])["'`‘](?=[\p{L}\d])|[“„«「『]/gu;
const QUOTE_HINT = /["'`‘“„«「『]/;
const ASCII_TOKEN = /\d+\.\d+|[a-z\d]+(?:[@$][a-z]+)*|[,:;()[\]>.!?](?!\d)|(?<= )-+(?= )/g;
const TOKEN = /\d+\.\d+|[\p{L}\p{M}\d]+(?:[@$][a-z]+)*|[,:;()[\]>.!?、。،؛—–【】¿¡](?!\d)|(?<= )-+(?= )/gu;
const WORD_START = /^[\p{L}\p{M}\d:]/u;

/** The words of a sentence. A colon stays, and all other punctuation that parts clauses becomes a comma. */
export function tokenize(sentence: string): string[] {
  let text = foldLetters(sentence);
  if (LINK_HINT.test(text)) text = text.replace(LINK, " xlink ");
  if (QUOTE_HINT.test(text)) text = text.replace(OPENING_QUOTE, " xquote ");
  return text.match(NOT_ASCII.test(text) ? TOKEN : ASCII_TOKEN) ?? [];
}

const LEET: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  7: "t",
  8: "b",
  9: "g",
  "@": "a",
  $: "s",
};
const LOOK_ALIKES = /[\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Armenian}]/gu;

/** A token as it was meant to be read: look-alike letters and digits in a Latin word become Latin letters. */
export function foldToken(token: string): string {
  if (!WORD_START.test(token)) return ",";
  if (/^[a-z]+$/.test(token) || !/[a-z]/.test(token)) return token;
  const latin = token.replace(LOOK_ALIKES, latinTwin);
  return /^[a-z\d@$]+$/.test(latin) ? latin.replace(/[\d@$]/g, (sign) => LEET[sign] ?? sign) : latin;
}

/** Case is already folded, so the twin may be that of the capital, as for Cyrillic Т. */
function latinTwin(letter: string): string {
  const twins = [letter, letter.toUpperCase()].map((form) => unhomoglyph(form).toLowerCase());
  return twins.find((twin) => /^[a-z]$/.test(twin)) ?? letter;
}
