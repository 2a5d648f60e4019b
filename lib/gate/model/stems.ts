const STEM_LENGTH = 5;
const SYLLABIC = /[\u3040-\u30FF\u3400-\u9FFF\uAC00-\uD7AF]/;
const SIGN_OR_RUN = new RegExp(`${SYLLABIC.source}|[a-z\\d]{1,${STEM_LENGTH}}`, "g");

/** A folded word's first letters, which its inflections and many cognates share. In CJK, each sign is a stem. */
export function stemsOf(word: string): string[] {
  return SYLLABIC.test(word) ? word.match(SIGN_OR_RUN)! : [word.slice(0, STEM_LENGTH)];
}

/** Short words and single signs recur in any text. */
export function isContentStem(stem: string): boolean {
  return stem.length === STEM_LENGTH;
}
