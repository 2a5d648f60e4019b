/** The value, or `undefined` (which JSON cannot express) if the text is not exactly one JSON value. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
