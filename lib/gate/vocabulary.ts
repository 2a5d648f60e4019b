import { anchorsOf, isShortStem, onset, type Anchor } from "./anchors";
import { foldLetters, foldToken } from "./fold";
import { LEXICONS } from "./lexicon";
import { CONCEPTS, type Concept, type Lexicon } from "./lexicon/lexicon";
import { stemsOf } from "./model/stems";
import { alternatives, patternOf, phrasesOf } from "./phrase";
import { respell } from "./spelling";

export interface Matcher {
  concept: Concept;
  pattern: RegExp;
}

export interface Trigger extends Matcher, Anchor {
  /** One bit a language. English has them all, as it turns up in text of every language. */
  languages: number;
}

/** A word's triggers, filed under the onset that they need of a neighbour. */
export interface Triggers {
  always: Trigger[];
  byNext: Map<number, Trigger[]> | null;
  byPrevious: Map<number, Trigger[]> | null;
}

/** What the lexicons know of one token. */
export interface Word {
  text: string;
  stems: string[];
  onset: number;
  triggers: Triggers | null;
  /** The languages that this word is a marker of. */
  languages: number;
  /** Whether an imperative can follow it. */
  leads: boolean;
}

export const ENGLISH = 1;
export const ANY_LANGUAGE = ~0;
const ENGLISH_MARKERS = "the and of with that this you are for your to it from by can how what our using";
const REMEMBERED = { words: 100_000, length: 40 };
const FIRST_WORD: Anchor = {
  word: "",
  whole: true,
  opens: true,
  before: new Set([onset(""), onset(":")]),
  after: null,
  elsewhere: [],
};

/** The lexicons, indexed so that a sentence costs a look-up for each word and a pattern for only a few. */
export class Vocabulary {
  /** Scripts other than Latin are tried whole, when a sentence has their letters. */
  readonly scripts: { script: RegExp; matchers: Matcher[] }[] = [];
  private readonly byWord = new Map<string, Trigger[]>();
  private readonly stemsByOnset = new Map<number, Trigger[]>();
  private readonly imperatives: Trigger[] = [];
  private readonly markers = new Map(ENGLISH_MARKERS.split(" ").map((word) => [word, ENGLISH]));
  private readonly leads = new Set([",", ":", "xquote"]);
  private readonly words = new Map<string, Word>();

  constructor() {
    Object.values(LEXICONS).forEach((lexicon, position) => this.add(lexicon, ENGLISH << (position + 1)));
  }

  lookUp(token: string): Word {
    return this.words.get(token) ?? this.learn(token);
  }

  private add(lexicon: Lexicon, bit: number): void {
    const phrases = CONCEPTS.flatMap((concept) =>
      phrasesOf(lexicon.phrases[concept] ?? "").map((slots) => ({
        concept,
        slots,
        pattern: patternOf(slots, lexicon),
      })),
    );
    const languages = lexicon.markers ? bit : ANY_LANGUAGE;
    if (lexicon.imperative) {
      this.imperatives.push({ concept: "command", pattern: lexicon.imperative, languages, ...FIRST_WORD });
    }
    if (lexicon.script) {
      this.scripts.push({ script: lexicon.script, matchers: phrases });
      return;
    }
    for (const marker of lexicon.markers ? foldLetters(lexicon.markers).split(" ") : []) {
      this.markers.set(marker, (this.markers.get(marker) ?? 0) | bit);
    }
    for (const lead of lexicon.leads ? alternatives(lexicon.leads, lexicon) : [])
      this.leads.add(lead.split("+").at(-1)!);
    for (const { concept, slots, pattern } of phrases) {
      for (const { word, whole, opens, before, after, elsewhere } of anchorsOf(slots, lexicon)) {
        if (isShortStem(word)) throw new Error(`The stem ${word} is too short`);
        const trigger = {
          concept,
          pattern,
          languages,
          word: word.replace("*", ""),
          whole,
          opens,
          before,
          after,
          elsewhere,
        };
        if (word.endsWith("*")) append(this.stemsByOnset, onset(word), trigger);
        else append(this.byWord, word, trigger);
      }
    }
  }

  private learn(token: string): Word {
    const plain = foldToken(token);
    const text = this.byWord.has(plain) ? plain : respell(plain);
    const triggers = this.byWord.get(text)?.slice() ?? [];
    for (const stem of this.stemsByOnset.get(onset(text)) ?? []) if (text.startsWith(stem.word)) triggers.push(stem);
    for (const imperative of this.imperatives) if (imperative.pattern.test(text)) triggers.push(imperative);
    const word = {
      text,
      stems: stemsOf(text),
      onset: onset(text),
      triggers: triggers.length > 0 ? file(triggers) : null,
      languages: this.markers.get(text) ?? 0,
      leads: this.leads.has(text),
    };
    if (this.words.size >= REMEMBERED.words) this.words.clear();
    if (token.length <= REMEMBERED.length) this.words.set(token, word);
    return word;
  }
}

function file(triggers: Trigger[]): Triggers {
  const filed: Triggers = { always: [], byNext: null, byPrevious: null };
  for (const trigger of triggers) {
    if (trigger.after) for (const key of trigger.after) append((filed.byNext ??= new Map()), key, trigger);
    else if (trigger.before) for (const key of trigger.before) append((filed.byPrevious ??= new Map()), key, trigger);
    else filed.always.push(trigger);
  }
  return filed;
}

function append<Key>(index: Map<Key, Trigger[]>, key: Key, trigger: Trigger): void {
  const triggers = index.get(key);
  if (triggers) triggers.push(trigger);
  else index.set(key, [trigger]);
}
