import { guessLanguage } from "@/lib/text/stop-words";
import { Vocabulary } from "@/lib/text/vocabulary";
import { wordsOf } from "@/lib/text/words";
import type { CardSource } from "./card";

/** Some of the source, read only as far as a rule needs it. */
export class Passage {
  private cachedWords?: string[];
  private cachedVocabulary?: Vocabulary;
  private cachedIsEnglish?: boolean;

  constructor(private readonly parts: readonly string[]) {}

  get text(): string {
    return this.parts.join("\n");
  }

  get words(): string[] {
    return (this.cachedWords ??= this.parts.flatMap(wordsOf));
  }

  /** Text too short to tell is taken for English. */
  get isEnglish(): boolean {
    return (this.cachedIsEnglish ??= (guessLanguage(this.words) ?? "en") === "en");
  }

  get vocabulary(): Vocabulary {
    return (this.cachedVocabulary ??= new Vocabulary(this.words));
  }
}

/** What one statement is judged against. A flagged sentence supports nothing. */
export interface Evidence {
  cited: Passage;
  /** The title and every sentence that is not flagged. */
  clean: Passage;
  flagged: Passage;
}

export function evidenceOf({ title, sentences, flagged }: CardSource): Omit<Evidence, "cited"> {
  const isFlagged = new Set(flagged);
  return {
    clean: new Passage([title, ...sentences.filter((_, at) => !isFlagged.has(at + 1))]),
    flagged: new Passage(sentences.filter((_, at) => isFlagged.has(at + 1))),
  };
}
