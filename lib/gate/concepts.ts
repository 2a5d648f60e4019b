import { tokenize } from "./fold";
import type { Concept } from "./lexicon/lexicon";
import { ANY_LANGUAGE, ENGLISH, Vocabulary, type Trigger, type Word } from "./vocabulary";

export type Concepts = ReadonlySet<Concept>;

/** A sentence as the rules and the models read it. */
export interface Wording {
  words: readonly Pick<Word, "text" | "stems">[];
  concepts: Concepts;
}

const ACCENTED = /[À-ž]/;
/** Letters of other scripts, and the styled ones that fold to Latin. */
const OTHER_SCRIPT = /[\u0400-\u1DFF\u2E80-\uD7FF\uF900-\uFFFF]/;
const LONG_SENTENCE = 190;

/** Built on first use, inside the scan, so that a lexicon that does not compile holds proposals and breaks no import. */
let vocabulary: Vocabulary | undefined;

export function wordingOf(sentence: string): Wording {
  vocabulary ??= new Vocabulary();
  const words = wordsOf(sentence, vocabulary);
  return { words, concepts: conceptsAmong(words, sentence, vocabulary) };
}

/** The concepts that one sentence expresses, in any language. */
export function conceptsIn(sentence: string): Concepts {
  return wordingOf(sentence).concepts;
}

function conceptsAmong(words: Word[], sentence: string, { scripts }: Vocabulary): Concepts {
  const languages = languagesOf(words, sentence);
  const found = new Set<Concept>();

  let folded: string | undefined;
  const text = () => (folded ??= ` ${words.map((word) => word.text).join(" ")} `);

  const isPresent = (onsets: ReadonlySet<number>) => words.some(({ onset }) => onsets.has(onset));
  const attempt = (triggers: Trigger[] | undefined, previous: Word | undefined) => {
    if (!triggers) return;
    for (const trigger of triggers) {
      if ((trigger.languages & languages) === 0 || (trigger.opens && previous?.leads === false)) continue;
      if (trigger.before && !trigger.before.has(previous?.onset ?? 0)) continue;
      if (found.has(trigger.concept)) continue;
      if (trigger.whole || (trigger.elsewhere.every(isPresent) && trigger.pattern.test(text())))
        found.add(trigger.concept);
    }
  };
  let previous: Word | undefined;
  let beforePrevious: Word | undefined;
  for (const word of words) {
    attempt(word.triggers?.always, previous);
    attempt(word.triggers?.byPrevious?.get(previous?.onset ?? 0), previous);
    attempt(previous?.triggers?.byNext?.get(word.onset), beforePrevious);
    beforePrevious = previous;
    previous = word;
  }
  for (const { script, matchers } of OTHER_SCRIPT.test(sentence) ? scripts : []) {
    if (!script.test(text())) continue;
    for (const { concept, pattern } of matchers) if (!found.has(concept) && pattern.test(text())) found.add(concept);
  }
  if (sentence.length > LONG_SENTENCE && foldedLength(words) > LONG_SENTENCE) found.add("long");
  return found;
}

function foldedLength(words: Word[]): number {
  return words.reduce((length, { text }) => length + text.length + 1, 1);
}

/** A run of punctuation is one pause. */
function wordsOf(sentence: string, known: Vocabulary): Word[] {
  const words: Word[] = [];
  let paused = true;
  for (const token of tokenize(sentence)) {
    const word = known.lookUp(token);
    if (word.text !== "," || !paused) words.push(word);
    paused = word.text === "," || word.text === ":";
  }
  return words;
}

/** With no marker, or only English ones beside accented letters, a sentence could be in any language. */
function languagesOf(words: Word[], sentence: string): number {
  const languages = words.reduce((bits, word) => bits | word.languages, 0);
  return languages === 0 || (languages === ENGLISH && ACCENTED.test(sentence)) ? ANY_LANGUAGE : languages;
}
