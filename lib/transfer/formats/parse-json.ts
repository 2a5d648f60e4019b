import { CUT_SHORT, IMPORT_LIMITS, refuse, refuseTooMany, TOO_DEEP } from "../limits";
import { quote } from "../problem";

export function parseJson(source: string): unknown {
  const complete = checkShape(source);
  try {
    return JSON.parse(source);
  } catch (cause) {
    if (!complete) refuse(CUT_SHORT);
    const { message } = cause as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    // The parser gives either a position or an excerpt.
    const excerpt = /, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message)?.[1] ?? "";
    const at = position ? Number(position) : source.indexOf(excerpt) + (excerpt.length >> 1);
    const line = source.slice(0, at).split("\n").length;
    refuse(
      `line ${line}: this is not valid JSON, near ${quote(source.slice(Math.max(0, at - 20), at + 20).replace(/\s+/g, " "))}. ` +
        "Correct it (JSON allows no comment, trailing comma or NaN), or export the file again.",
    );
  }
}

/** Bounds depth and size before the parser builds anything. Tells whether all that was opened is closed. */
function checkShape(source: string): boolean {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "}" || character === "]") depth--;
    else if (character === "{" || character === "[" || character === ",") {
      if (character !== "," && ++depth > IMPORT_LIMITS.depth) refuse(TOO_DEEP);
      if (++values > IMPORT_LIMITS.parts) refuseTooMany("values");
    }
  }
  // An odd quote in the middle also leaves things open, but such a file still ends with its closing bracket.
  return inString ? /[}\]]/.test(source.trimEnd().slice(-1)) : depth <= 0;
}
