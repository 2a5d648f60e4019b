const QUOTATION = new RegExp(
  [
    "```[^`]{1,1000}```",
    "`[^`\\n]{1,500}`",
    '“[^“”]{1,500}”|„[^„“”]{1,500}[“”"]|«[^«»]{1,500}»|»[^«»]{1,500}«|「[^「」]{1,500}」|『[^『』]{1,500}』|《[^《》]{1,500}》',
    '(?<![a-z\\d])"[^"\\s}\\],:][^"]{0,500}"',
    // An apostrophe between letters does not close a quotation.
    "(?<![a-z\\d])['‘‚](?:[^'‘’\\n]|(?<=[a-z])['’](?=[a-z])){1,500}['’‘](?![a-z])",
    "(?<![\\w*])\\*[^*\\s][^*\\n]{1,300}\\*(?![\\w*])",
    "^(?:> ?| {4})[^\\n]{1,500}",
  ].join("|"),
  "gim",
);

/** The text with each quotation replaced by a placeholder of the same length, so that offsets still hold. */
export function withoutQuotations(text: string): string {
  return text.replace(QUOTATION, (quotation, at: number) => {
    // A quoted word or two is emphasis, and stays part of its sentence.
    if (quotation.length < 8 || /^.\w+(?: \w+)?.$/.test(quotation)) return quotation;
    const after = text.slice(at + quotation.length, at + quotation.length + 2);
    const ending = /[.!?] ?.$/.test(quotation) && !/^ \p{Ll}/u.test(after) ? "." : "”";
    return `“${"x".padEnd(quotation.length - 2)}${ending}`;
  });
}
