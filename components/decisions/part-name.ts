import { languageName } from "@/components/proposals/languages";
import type { Dimension, Part } from "@/lib/decisions/balance";

export function partName(dimension: Dimension | "all", { id, name }: Part): string {
  return dimension === "language" && id ? languageName(id) : name;
}
