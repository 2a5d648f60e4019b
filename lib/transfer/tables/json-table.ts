import { isObject, isTranslated, type JsonObject, object, text } from "../formats/json-values";
import { IMPORT_LIMITS, refuseTooMany } from "../limits";
import { headerScore } from "./guess-columns";
import type { Table } from "./table";

/** A list of records, such as pretalx's export for organizers, is a table whose columns are the keys. */
export function jsonTable(json: unknown): Table | null {
  const lists = (Array.isArray(json) ? [json] : Object.values(object(json))).filter(
    (value): value is JsonObject[] => Array.isArray(value) && value.length > 0 && value.every(isObject),
  );
  const scores = lists.map(([first]) => headerScore(Object.keys(first ?? {}).slice(0, IMPORT_LIMITS.columns)));
  const records = lists[scores.indexOf(scores.reduce((best, score) => Math.max(best, score), 0))]?.map(flatten);
  if (!records) return null;
  const headers = [...new Set(records.flatMap((record) => [...record.keys()]))];
  if (headers.length * records.length > IMPORT_LIMITS.parts) refuseTooMany("cells");
  return { name: "", rows: [headers, ...records.map((record) => headers.map((header) => record.get(header) ?? ""))] };
}

/** `speaker: {name, email}` gives the columns "speaker" and "speaker email"; a list gives a line an item. */
function flatten(record: JsonObject): Map<string, string> {
  const cells = new Map<string, string>();
  for (const [key, value] of Object.entries(record)) {
    const items: unknown[] = [value].flat();
    const nested = items.filter((item) => isObject(item) && !isTranslated(item)) as JsonObject[];
    // The line break at the end marks a list, so that a comma inside one name does not split it.
    const join = (values: unknown[]): string =>
      values.map(text).join("\n") + (Array.isArray(value) && values.length > 0 ? "\n" : "");
    cells.set(key, join(items));
    for (const inner of ["email", "bio", "biography"]) {
      if (nested.some((item) => inner in item)) cells.set(`${key} ${inner}`, join(nested.map((item) => item[inner])));
    }
  }
  return cells;
}
