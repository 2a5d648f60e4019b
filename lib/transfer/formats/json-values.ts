/** Real exports stray from their schemas, so these take any value and give an empty one for the wrong type. */
export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function object(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objects(value: unknown): JsonObject[] {
  return list(value).filter(isObject);
}

const LANGUAGE_TAG = /^[a-z]{2,3}([-_][a-z]{2,8})?$/i;

export function isTranslated(value: JsonObject): boolean {
  return Object.entries(value).every(
    ([key, item]) => key !== "id" && LANGUAGE_TAG.test(key) && typeof item === "string",
  );
}

/** A string or number, the name of an expanded record, or a translated text (English if it is there). */
export function text(value: unknown): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number") return String(value);
  if (!isObject(value)) return "";
  if ("name" in value) return text(value.name);
  return isTranslated(value) ? text(value.en) || text(Object.values(value).find(Boolean)) : "";
}

export function byField(records: unknown, field: string): Map<string, JsonObject> {
  return new Map(objects(records).map((record) => [text(record[field]), record]));
}

export function entryNumber(index: number): string {
  return `entry ${index + 1}`;
}
