import type { Signal } from "@/lib/gate/screening";
import type { Concern } from "@/lib/policy/card";
import { splitSentences } from "@/lib/text/sentences";

/** One concern for each standing signal, at the first sentence that it touches if any, and one for each conflict. */
export function runConcerns(abstract: string, standing: readonly Signal[], conflicts: number): Concern[] {
  const sentences = standing.length > 0 ? splitSentences(abstract) : [];
  const sentenceOf = ({ field, start, end }: Signal) =>
    field === "abstract"
      ? sentences.findIndex((s) => Math.max(s.start, start) < Math.min(s.end, end)) + 1 || null
      : null;
  return [
    ...standing.map((signal): Concern => ({ kind: "signal", sentence: sentenceOf(signal) })),
    ...Array.from({ length: conflicts }, (): Concern => ({ kind: "conflict", sentence: null })),
  ];
}
