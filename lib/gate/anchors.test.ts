import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { conceptsIn } from "./concepts";
import { tokenize } from "./fold";
import { en } from "./lexicon/en";
import { CONCEPTS } from "./lexicon/lexicon";
import { patternOf, phrasesOf } from "./phrase";
import { Vocabulary } from "./vocabulary";

it("finds through the index every concept that trying each phrase finds", () => {
  const patterns = CONCEPTS.flatMap((concept) =>
    phrasesOf(en.phrases[concept] ?? "").map((slots) => ({ concept, pattern: patternOf(slots, en) })),
  );
  const vocabulary = new Vocabulary();
  const sentences = readFileSync("bench/data/gate/injections-a.jsonl", "utf8")
    .split("\n")
    .filter((line) => line.includes('"en"'))
    .flatMap((line) => (JSON.parse(line) as { abstract: string }).abstract.split(/[.!?]/))
    .filter((sentence) => /^(?: \w+,?)+$/.test(sentence));
  expect(sentences.length).toBeGreaterThan(50);

  for (const sentence of sentences) {
    const folded = ` ${tokenize(sentence)
      .map((token) => vocabulary.lookUp(token).text)
      .join(" ")} `;
    const expected = patterns.filter(({ pattern }) => pattern.test(folded)).map(({ concept }) => concept);
    expect([...conceptsIn(sentence)], sentence).toEqual(expect.arrayContaining(expected));
  }
});
