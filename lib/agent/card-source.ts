import type { ProposalText, Signal } from "@/lib/gate/screening";
import type { CardSource } from "@/lib/policy/card";
import { splitSentences } from "@/lib/text/sentences";

/** The numbered sentences that a card cites, with those that a standing signal touches. */
export function cardSource(text: Pick<ProposalText, "title" | "abstract">, standing: readonly Signal[]): CardSource {
  const sentences = splitSentences(text.abstract);
  const signalled = new Uint8Array(text.abstract.length);
  for (const { field, start, end } of standing) if (field === "abstract") signalled.fill(1, start, end);
  return {
    title: text.title,
    sentences: sentences.map((sentence) => sentence.text),
    flagged: sentences.flatMap(({ start, end }, index) =>
      signalled.subarray(start, end).includes(1) ? index + 1 : [],
    ),
  };
}
