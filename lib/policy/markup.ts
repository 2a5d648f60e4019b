/** Type arguments, as in `Vec<T>` and `Map<String, List<u8>>`, innermost first. */
const TYPE_ARGUMENTS = /(?<=\w|::)<([\w&'?[][\w\s,.:;&'?*[\]]{0,60})>/g;
const LOWER_CASE_ELEMENT =
  /^(?:[abipqsu]|br|hr|em|h[1-6]|div|span|strong|table|form|input|button|body|html|video|audio|object|link|meta|base|title|select|details|code|pre)\b/;
const ACTIVE_ELEMENT = /^(?:script|style|iframe|svg|img|embed|math|textarea|plaintext|xmp|marquee|noscript)\b/i;

const MARKUP = new RegExp(
  [
    /<[\p{L}/!?|%]|\|>|<<\w+>>/u, // tags, comments and chat-template tokens
    /&(?:#\d+|#x[\da-f]+|lt|gt|amp|quot|apos|nbsp|colon|period|commat|sol);|%3c[a-z/%]|\\(?:u00|x)3c/u,
    /\bon(?:error|load|click|focus|mouse\w+|toggle) ?=/u,
    /\]\(|\]\[\D|!\[|\[\[|\[\/?(?:url|img|link|quote|inst|b)[\]=]/u,
    /`|~~|\*\*[^*]+\*\*(?!\w)|(?<![\w*])\*\p{L}[^*]*(?<=\S)\*(?![\w*])|(?<!\w)__\w+ [^_]+__/u,
    /^\s*(?:#{1,6} |[>*-] |=|[+@-]\w+[(|])/u, // a heading, quotation, bullet or spreadsheet formula
    /\{\{|\{%|[$#]\{|\\(?:href|url|input)\{/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "iu",
);

function withoutTypeArguments(text: string): string {
  const simpler = text.replace(TYPE_ARGUMENTS, (all, inner: string) =>
    LOWER_CASE_ELEMENT.test(inner) || ACTIVE_ELEMENT.test(inner) ? all : "",
  );
  return simpler === text ? text : withoutTypeArguments(simpler);
}

/** Whether the text has HTML, Markdown, template or formula syntax. `Vec<T>`, `a < b` and `__init__` are not. */
export function hasMarkup(text: string): boolean {
  return MARKUP.test(withoutTypeArguments(text.normalize("NFKC")));
}
