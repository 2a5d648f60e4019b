import unhomoglyph from "unhomoglyph";
import { fold } from "@/lib/text/fold";

const LOOK_ALIKE = /[\u0250-\u02AF\u0370-\u058F\u13A0-\u13FF\u1D00-\u1D7F]/g;
const WORD = /[A-Za-z\u0250-\u02AF\u0370-\u058F\u13A0-\u13FF\u1D00-\u1D7F]+/g;

/** The folded text, with look-alike letters inside Latin words read as the Latin letters that they imitate. */
export function undisguise(text: string): string {
  if (text.search(LOOK_ALIKE) < 0) return fold(text);
  return fold(text.replace(WORD, (word) => (/[a-z]/i.test(word) ? word.replace(LOOK_ALIKE, unhomoglyph) : word)));
}
