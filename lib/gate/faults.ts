import { fieldsOf, type FieldText } from "./fields";
import type { Fault, ProposalText } from "./screening";

/** What a speaker has to put right before the text can be stored: at most one fault a field. */
export function findFaults(text: ProposalText): Fault[] {
  return fieldsOf(text).flatMap((field) => {
    const message = faultOf(field);
    return message ? [{ field: field.field, message }] : [];
  });
}

function faultOf({ text, label, limit }: FieldText): string | null {
  if (isLongerThan(text, limit)) {
    return `The ${label} is too long. Please shorten it to ${limit.toLocaleString("en")} characters or fewer.`;
  }
  if (text.includes("\0")) {
    return `The ${label} contains a null character, which cannot be stored. Please paste it again as plain text.`;
  }
  if (!text.isWellFormed()) {
    return `The ${label} contains a damaged character, perhaps half of an emoji. Please delete it or type it again.`;
  }
  return null;
}

/** A code point is one or two UTF-16 units, so a huge text is refused without being counted. */
function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}
