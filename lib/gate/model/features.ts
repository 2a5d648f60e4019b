import type { Wording } from "../concepts";

/** A feature is a pair of names. Words are in lower case, so capitals keep the other names apart from them. */
export type Visitor = (first: string, second: string, value: number) => void;

const VALUES = { word: 0.3, concept: 0.3, conceptPair: 0.1 };
/** In stems. A longer sentence's words count for less each, and a shorter one's for more, down to `shortest`. */
const LENGTH = { usual: 12, shortest: 8 };
const FRAGMENT_LENGTH = 4;

/** What the models see of a sentence: stems and their neighbours, fragments of words, and concepts and their pairs. */
export function visitFeatures({ words, concepts }: Wording, visit: Visitor): void {
  visit("BIAS", "", 1);
  const length = words.reduce((sum, { stems }) => sum + stems.length, 0);
  const value = VALUES.word * Math.sqrt(LENGTH.usual / Math.max(length, LENGTH.shortest));
  let previous = "START";
  for (const { text, stems } of words) {
    for (const stem of stems) {
      visit(stem, "", value);
      visit(previous, stem, value);
      previous = stem;
    }
    // Fragments carry what is learnt over to compounds, endings, cognates and misspellings.
    const bounded = stems.length === 1 ? `<${text}>` : "";
    for (let end = FRAGMENT_LENGTH; end <= bounded.length; end++) {
      visit("FRAGMENT", bounded.slice(end - FRAGMENT_LENGTH, end), value);
    }
  }
  for (const concept of concepts) {
    visit("CONCEPT", concept, VALUES.concept);
    for (const other of concepts) if (concept < other) visit(`AND ${concept}`, other, VALUES.conceptPair);
  }
}
