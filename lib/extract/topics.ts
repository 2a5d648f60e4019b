import { HANGUL, UNSPACED, wordsOf } from "@/lib/text/words";
import type { Candidate } from "./candidates";

const MOST_TOPICS = 3;
/** One passing use of "data" or "design" does not make it the topic. */
const LEAST_MENTIONS = 3;

/** The listed topics that the title names, or that the abstract keeps naming. */
export function namedTopics(title: string, candidates: Candidate[], topics: readonly string[]): string[] {
  const titleLine = ` ${wordsOf(title).join(" ")} `;
  return [...new Set(topics)]
    .map((topic) => {
      const words = wordsOf(topic).join(" ");
      const name = UNSPACED.test(words) || HANGUL.test(words) ? words : ` ${words} `;
      // Words alone cannot tell C++ from C.
      const spelt = (text: string): boolean => !/[+#]/.test(topic) || text.includes(topic);
      const inAbstract = candidates.filter(({ line, text }) => line.includes(name) && spelt(text)).length;
      const inTitle = titleLine.includes(name) && spelt(title);
      return { topic, mentions: words === "" ? 0 : inAbstract + (inTitle ? LEAST_MENTIONS : 0) };
    })
    .filter(({ mentions }) => mentions >= LEAST_MENTIONS)
    .sort((a, b) => b.mentions - a.mentions)
    .slice(0, MOST_TOPICS)
    .map(({ topic }) => topic);
}
