import { compile, type HtmlToTextOptions } from "html-to-text";

const BLOCKS = "p|div|ul|ol|li|h[1-6]|blockquote|pre|table|thead|tbody|tr|td|th|dl|dt|dd";
const INLINE = "a|b|i|u|s|em|strong|span|font|code|tt|kbd|small|sub|sup|del|ins|mark|center|o:p|br|hr|img";
const KNOWN_TAG = `/?(?:${BLOCKS}|${INLINE})(?:\\s[^<>]*)?/?>`;
const SHOWS_HTML = new RegExp(
  `</(?:${BLOCKS}|${INLINE})>|<br ?/?>|^<p>|[.!?\\n]<p>|&(?:amp|lt|gt|quot|nbsp|#\\d+);`,
  "i",
);
const STARTS_WITH_BLOCK = new RegExp(`^<(?:${BLOCKS})[\\s>]`, "i");
const NOT_A_TAG = new RegExp(`<(?!${KNOWN_TAG})`, "gi");
const MARKDOWN_CODE = /`[^`]+`/g;
/** The parser's cost grows faster than its input on deep markup, and no abstract has this many tags. */
const MOST_TAGS = 2_000;

const OPTIONS: HtmlToTextOptions = {
  wordwrap: false,
  selectors: [
    { selector: "a", options: { linkBrackets: ["(", ")"], hideLinkHrefIfSameAsText: true } },
    { selector: "ul", options: { itemPrefix: "- " } },
    { selector: "img", format: "skip" },
    { selector: "hr", format: "block" },
    { selector: "table", format: "dataTable", options: { uppercaseHeaderCells: false } },
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, format: "paragraph" })),
  ],
  limits: { maxDepth: 200 },
};

const fromHtml = compile(OPTIONS);
const fromTextWithTags = compile({ ...OPTIONS, preserveNewlines: true });

/**
 * HTML becomes plain paragraphs. Text that only looks like it stays as it is: `Vec<T>`, a `<script>` that a talk is
 * about, or tags inside Markdown's backticks.
 */
export function readableText(source = ""): string {
  const text = source.replace(/\r\n?/g, "\n").trim();
  const isDocument = STARTS_WITH_BLOCK.test(text);
  const escaped = isDocument
    ? text
    : text.replace(MARKDOWN_CODE, (code) => code.replaceAll("&", "&#x26;").replaceAll("<", "&#x3c;"));
  if (!SHOWS_HTML.test(escaped) || text.split("<", MOST_TAGS).length === MOST_TAGS) return text;
  const convert = isDocument ? fromHtml : fromTextWithTags;
  return convert(escaped.replace(NOT_A_TAG, "&lt;"))
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** Abstract and description as one text, since many files have only the second and some repeat the first in it. */
export function joinTexts(first: string, second: string): string {
  if (second.includes(first)) return second;
  return first.includes(second) ? first : `${first}\n\n${second}`;
}
