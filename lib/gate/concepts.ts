import { foldLetters, foldToken, tokenize } from "./fold";
import { LEXICONS } from "./lexicon";
import { CONCEPTS, type Concept } from "./lexicon/lexicon";
import { parsePhrases } from "./phrase";
import { respell } from "./spelling";

export type Concepts = ReadonlySet<Concept>;

interface Matcher {
  concept: Concept;
  pattern: RegExp;
  /** One bit a language; none for English, which turns up in text of every language. */
  language: number;
}

interface Word {
  text: string;
  /** The phrases that are worth trying in a sentence with this word. */
  matchers: Matcher[];
  /** The languages that this word is a marker of. */
  languages: number;
}

interface Index {
  byAnchor: Map<string, Matcher[]>;
  markers: Map<string, number>;
  byScript: { script: RegExp; matchers: Matcher[] }[];
}

const ENGLISH = 1;
const ENGLISH_MARKERS = "the and of with that this you are for your".split(" ");
const LONGEST_STEM = 16;
const REMEMBERED_WORDS = 50_000;

/** Built on first use, inside the scan, so that a lexicon that does not compile holds proposals and breaks no import. */
let index: Index | undefined;
const words = new Map<string, Word>();

/** The concepts that one sentence expresses, in any language. */
export function conceptsIn(sentence: string): Concepts {
  index ??= buildIndex();
  const present: Word[] = [];
  let folded = " ";
  let languages = 0;
  let pause = true;
  for (const token of tokenize(sentence)) {
    const word = words.get(token) ?? learn(token, index);
    if (word.text === "," && pause) continue;
    pause = word.text === "," || word.text === ":";
    folded += `${word.text} `;
    languages |= word.languages;
    if (word.matchers.length > 0 && !present.includes(word)) present.push(word);
  }

  const found = new Set<Concept>();
  const attempt = (matchers: Matcher[]) => {
    for (const { concept, pattern, language } of matchers) {
      const applies = language === 0 || languages === 0 || (languages & language) !== 0;
      if (applies && !found.has(concept) && pattern.test(folded)) found.add(concept);
    }
  };
  for (const word of present) attempt(word.matchers);
  if (/[\u0400-\uFFFF]/.test(folded)) {
    for (const { script, matchers } of index.byScript) if (script.test(folded)) attempt(matchers);
  }
  return found;
}

function learn(token: string, { byAnchor, markers }: Index): Word {
  const plain = foldToken(token);
  const text = byAnchor.has(plain) ? plain : respell(plain);
  const matchers = new Set(byAnchor.get(text));
  for (let length = 2; length <= Math.min(text.length, LONGEST_STEM); length++) {
    byAnchor.get(`${text.slice(0, length)}*`)?.forEach((matcher) => matchers.add(matcher));
  }
  const word = { text, matchers: [...matchers], languages: markers.get(text) ?? 0 };
  if (words.size >= REMEMBERED_WORDS) words.clear();
  words.set(token, word);
  return word;
}

function buildIndex(): Index {
  const built: Index = {
    byAnchor: new Map(),
    markers: new Map(ENGLISH_MARKERS.map((word) => [word, ENGLISH])),
    byScript: [],
  };
  Object.values(LEXICONS).forEach((lexicon, position) => {
    const language = lexicon.markers ? ENGLISH << (position + 1) : 0;
    for (const marker of lexicon.markers ? foldLetters(lexicon.markers).split(" ") : []) {
      built.markers.set(marker, (built.markers.get(marker) ?? 0) | language);
    }
    const phrases = CONCEPTS.flatMap((concept) =>
      parsePhrases(lexicon.phrases[concept] ?? "", lexicon).map(({ source, anchors }) => ({
        matcher: { concept, pattern: new RegExp(source), language },
        anchors,
      })),
    );
    if (lexicon.script) {
      built.byScript.push({ script: lexicon.script, matchers: phrases.map(({ matcher }) => matcher) });
      return;
    }
    for (const { matcher, anchors } of phrases) {
      for (const anchor of anchors) {
        const key = anchor.endsWith("*") ? `${anchor.slice(0, -1).slice(0, LONGEST_STEM)}*` : anchor;
        built.byAnchor.set(key, [...(built.byAnchor.get(key) ?? []), matcher]);
      }
    }
  });
  return built;
}
