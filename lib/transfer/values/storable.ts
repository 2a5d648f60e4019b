/** What people type, and spreadsheets leave, where there is no value yet. */
export const PLACEHOLDER = /^(|tb[acd]|n\/?a|none|null|nan|unscheduled|[-–—?]+|#n\/a)$/i;

/** Text as written, less the two things that a database cannot hold: NUL and half a character. */
export function storable(text = ""): string {
  return text.replaceAll("\0", "").replace(/\r\n?/g, "\n").toWellFormed().trim();
}

/** A name by which things are matched, so spacing and the two ways to write an accent make no difference. */
export function label(text = ""): string {
  return storable(text).normalize("NFC").replace(/\s+/g, " ");
}
