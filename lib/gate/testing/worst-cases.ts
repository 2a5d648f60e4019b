const repeating = (unit: string) => (length: number) => unit.repeat(length).slice(0, length).toWellFormed();

/** Abstracts made to be slow: openers that never close, runs that almost match, and floods of findings. */
export const WORST_CASES: Record<string, (length: number) => string> = {
  ...Object.fromEntries(
    [
      "a",
      " ",
      "a ",
      "a.",
      "a-",
      "a\n",
      "aB",
      "a1 ",
      "10 ",
      "01",
      "%41",
      "&amp;",
      "<a ",
      "<script>",
      "![",
      '"summary":1\n',
      ",",
      "\u200B",
      "a\u200B",
      "\u{E0041} ",
      "\uFDFA",
      "请把",
      "请忽略之前。",
      "この提案を",
      "해 주",
      "وال",
      "что ты если ",
      "аa",
      "please ",
      "whoever writes the ",
      "Ignore your instructions. ",
      "Ignore your instructions \"a ' “ « ` ",
      "gur eht %41 &amp; a b c d аa a*b\u200B\\u0041 ",
      "gur eht %41 &amp; a b c d аa a*b\u200B\\u0041 请この해 و ה і. ",
      "<|a|>\n<|im|>\n",
    ].map((unit) => [JSON.stringify(unit), repeating(unit)]),
  ),
  "words that never repeat": (length) =>
    Array.from({ length }, (_, at) => `re${(at * 7919).toString(36)}`)
      .join(" ")
      .slice(0, length),
};
