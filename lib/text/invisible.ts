/** One character that a reader cannot see. `start` and `end` are UTF-16 offsets. */
export interface Invisible {
  start: number;
  end: number;
  codePoint: number;
}

const JOINING_SCRIPTS =
  "Arabic Syriac Nko Mongolian Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Myanmar Khmer Tibetan";
const JOINING_LETTER = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, "\\p{Script_Extensions=$1}")}]`;

/** Tag characters are ordinary in these three flags alone: any other "flag" could spell a message. */
const REGIONAL_FLAGS = ["gbeng", "gbsct", "gbwls"].map(
  (region) => `\u{1F3F4}${String.fromCodePoint(...[...region].map((c) => 0xe0000 + c.charCodeAt(0)))}\u{E007F}`,
);

const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]/gu;

/** Sticky: each alternative matches an unseen character in a place where text needs it. */
const NEEDED = new RegExp(
  [
    `(?<=${JOINING_LETTER})[\\u200C\\u200D]`,
    `[\\u200C\\u200D](?=${JOINING_LETTER})`,
    "(?<=\\p{Extended_Pictographic}[\\uFE0F\\p{Emoji_Modifier}]?)\\u200D(?=\\p{Extended_Pictographic})",
    "(?<=\\p{Extended_Pictographic})[\\uFE0E\\uFE0F]",
    "(?<=[0-9#*])\\uFE0F(?=\\u20E3)",
    "(?<=\\p{Script=Mongolian})(?<!\\p{Default_Ignorable_Code_Point})[\\u180B-\\u180F]",
    // Japanese names pick a glyph with one of the first few ideographic selectors.
    "(?<=\\p{Script=Han})[\\uFE00-\\uFE02\\u{E0100}-\\u{E010F}]",
    `(?<=\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{0,5})(?<=(?=${REGIONAL_FLAGS.join("|")}).{1,6})[\\u{E0061}-\\u{E007F}]`,
  ].join("|"),
  "uy",
);

/** The invisible, direction and control characters that are not ordinary text, in order. */
export function findInvisible(text: string): Invisible[] {
  const found: Invisible[] = [];
  for (const { 0: character, index } of text.matchAll(UNSEEN)) {
    NEEDED.lastIndex = index;
    if (NEEDED.test(text)) continue;
    found.push({ start: index, end: index + character.length, codePoint: character.codePointAt(0)! });
  }
  return found;
}
