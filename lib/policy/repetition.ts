import { wordLine } from "@/lib/text/phrases";
import { Vocabulary } from "@/lib/text/vocabulary";
import { termsOf, weightOf, wordsOf } from "@/lib/text/words";

/** A takeaway may pick one point out of the summary. It repeats it once it has this much of the whole. */
const MOST_OF_IT = 0.75;
/** In letters: a shorter stretch is a heading, not a copied sentence. */
const SHORTEST_COPY = 50;

/** Terms leave out lone digits, which are all that tells "Python 2" from "Python 3". */
const contentOf = (words: string[]): string[] => [...termsOf(words), ...words.filter((word) => /^\d$/.test(word))];

function repeats(words: string[], earlier: string[]): boolean {
  const [line, earlierLine] = [wordLine(words), wordLine(earlier)];
  if (line === earlierLine || (weightOf(line) >= SHORTEST_COPY && earlierLine.includes(line))) return true;
  const [terms, said] = [contentOf(words), new Vocabulary(earlier)];
  const isMostOfIt = terms.length >= Math.max(3, MOST_OF_IT * contentOf(earlier).length);
  return isMostOfIt && terms.every((term) => said.hasFormOf(term));
}

/** Whether one of a card's statements only says again what an earlier one said. */
export function repeatsItself(texts: readonly string[]): boolean {
  const statements = texts.map(wordsOf).filter((words) => words.length > 0);
  return statements.some((words, at) => statements.slice(0, at).some((earlier) => repeats(words, earlier)));
}
