const ASCII = /^[ -~]*$/;
const ACCENTS = /[\u0300-\u036F\u0591-\u05BD\u05C1\u05C2\u0640\u064B-\u065F\p{Default_Ignorable_Code_Point}]/gu;
const SAME_LETTER: Record<string, string> = { ß: "ss", ł: "l", ı: "i", ø: "o", ي: "ی", ى: "ی", ك: "ک", ة: "ه" };
const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in runs of ten, from zero up. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0)!;
  let offset = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - offset - 1))) offset++;
  return String(offset % 10);
}

/** A view for comparing, never for showing: lower case, ASCII digits, no accents, width variants or joiners. */
export function fold(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(/[ßłıøيىكة]/g, (letter) => SAME_LETTER[letter]!)
    .replace(/[^\P{Nd}0-9]/gu, digitValue)
    .normalize("NFC");
}
