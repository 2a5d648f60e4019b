import type { Option } from "@/components/ui/field";

const COMMON =
  "ar bg bn ca cs da de el en es et eu fa fi fr he hi hr hu id it ja ko lt lv nl no pl pt ro ru sk sl sr sv sw ta th tr uk ur vi zh".split(
    " ",
  );

const names = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag: string): string {
  try {
    return names.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

const COMMON_OPTIONS = COMMON.map((value) => ({ value, label: languageName(value) })).sort((a, b) =>
  a.label.localeCompare(b.label),
);

/** The common languages, and the current one if it is not among them. */
export function languageOptions(current: string): Option[] {
  const other = current && !COMMON.includes(current) ? [{ value: current, label: languageName(current) }] : [];
  return [...COMMON_OPTIONS, ...other, { value: "", label: "Another language" }];
}
