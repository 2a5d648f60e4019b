import type { Option } from "./field";

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A select's options from words or from named rows, after an empty one if `none` labels it. */
export function optionsOf(items: readonly (string | { id: string; name: string })[], none?: string): Option[] {
  const options = items.map((item) =>
    typeof item === "string" ? { value: item, label: capitalised(item) } : { value: item.id, label: item.name },
  );
  return none === undefined ? options : [{ value: "", label: none }, ...options];
}
