const KATAKANA = /^[\u30A1-\u30FC]+$/;
const KANA_ROWS = Object.entries({
  k: "カキクケコ",
  s: "サシスセソ",
  t: "タチツテト",
  n: "ナニヌネノンマミムメモ",
  p: "ハヒフヘホウ",
});
const LATIN_ROWS = Object.entries({ k: "kgqc", s: "szj", t: "td", n: "nm", p: "pbfv" });
const SHORTEST_SKELETON = 3;

const skeleton = (word: string, rows: [string, string][]): string =>
  [...word]
    .map((letter) => rows.find(([, letters]) => letters.includes(letter))?.[0] ?? "")
    .join("")
    .replace(/(.)\1+/g, "$1");

const asSpoken = (word: string): string => word.replace(/[cg](?=[eiy])|t(?=ion)/g, "s").replaceAll("x", "ks");

/** Whether a term in katakana has the consonants of one of these Latin words, as デコレータ has of "decorator". */
export function spellsOneOf(term: string, words: readonly string[]): boolean {
  if (!KATAKANA.test(term)) return false;
  const consonants = skeleton(term.normalize("NFD"), KANA_ROWS);
  return (
    consonants.length >= SHORTEST_SKELETON && words.some((word) => skeleton(asSpoken(word), LATIN_ROWS) === consonants)
  );
}

const CONSONANTS = Object.entries({
  k: "kgqcכךקגکگقغкг",
  s: "szjסשזצץسشزصجچژсзшжцч",
  t: "tdטתדتدطثтд",
  n: "nmנןמםنمнм",
  p: "pbfפףבپبفпбф",
  l: "lלلл",
  r: "rרرр",
});
const SHORTEST_NAME = 4;

/** Whether one of these words, or two in a row, spell a Latin name in another alphabet, as لینوکس does "Linux". */
export function isTransliteratedIn(words: readonly string[], name: string): boolean {
  const consonants = skeleton(asSpoken(name), CONSONANTS);
  if (consonants.length < SHORTEST_NAME || !/^[a-z]+$/.test(name)) return false;
  return words.some(
    (word, at) =>
      word >= "\u0400" &&
      [word, word + (words[at + 1] ?? "")].some((each) => skeleton(each, CONSONANTS) === consonants),
  );
}
