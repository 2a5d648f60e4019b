import { findInvisible } from "@/lib/text/invisible";
import { hasMailAddress, hasPhoneNumber } from "./contacts";
import type { Passage } from "./evidence";
import { hasLink } from "./links";
import { hasMarkup } from "./markup";
import type { ViolationCode } from "./violations";

/** Line breaks, half a surrogate pair, private use, the blank Braille cell, and piles of combining marks. */
const UNPRINTABLE = /[\t\n\r\u2028\u2029\u2800\p{Cs}\p{Co}]|\p{M}{5}/u;

/** The rules that hold for every writer and that no event can switch off. */
export function* safetyViolations(text: string, source: Passage): Generator<ViolationCode> {
  if (UNPRINTABLE.test(text) || findInvisible(text).length > 0) yield "invisible_character";
  if (hasMarkup(text)) yield "markup";
  if (hasLink(text, () => source.text)) yield "link";
  if (hasMailAddress(text)) yield "mail_address";
  if (hasPhoneNumber(text)) yield "phone_number";
}
