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

function latinSkeleton(word: string): string {
  return skeleton(word.replace(/[cg](?=[eiy])|t(?=ion|h)/g, "s").replaceAll("x", "ks"), LATIN_ROWS);
}

/** Whether a term in katakana has the consonants of one of these Latin words, as デコレータ has of "decorator". */
export function spellsOneOf(term: string, words: readonly string[]): boolean {
  if (!KATAKANA.test(term)) return false;
  const consonants = skeleton(term.normalize("NFD"), KANA_ROWS);
  return consonants.length >= SHORTEST_SKELETON && words.some((word) => latinSkeleton(word) === consonants);
}
