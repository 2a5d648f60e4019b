import { compile, type HtmlToTextOptions } from "html-to-text";

const BLOCKS = "p|div|ul|ol|li|h[1-6]|blockquote|pre|table|thead|tbody|tr|td|th|dl|dt|dd";
const INLINE = "a|b|i|u|s|em|strong|span|font|code|tt|kbd|small|sub|sup|del|ins|mark|center|o:p|br|hr|img";
const SHOWS_HTML = new RegExp(
  `</(?:${BLOCKS}|${INLINE})>|<br ?/?>|^<p>|[.!?\\n]<p>|&(?:amp|lt|gt|quot|nbsp|#\\d+);`,
  "i",
);
const STARTS_WITH_BLOCK = new RegExp(`^<(?:${BLOCKS})[\\s>]`, "i");
const TAG_OR_BRACKET = new RegExp(`<(?:(/?)(${BLOCKS}|${INLINE})(\\s[^<>]*)?/?>)?`, "gi");
const SHAPES_TEXT = new RegExp(`^(?:${BLOCKS}|a|br|hr)$`, "i");
const MARKDOWN_CODE = /`[^`]+`/g;
/** Longer markup is left as it is, to be refused for its length: the parser's cost grows faster than its input. */
const MOST_TAGS_AND_LINES = 3_000;
const MOST_CHARACTERS = 100_000;

const OPTIONS: HtmlToTextOptions = {
  wordwrap: false,
  selectors: [
    { selector: "a", options: { linkBrackets: ["(", ")"], hideLinkHrefIfSameAsText: true } },
    { selector: "ul", options: { itemPrefix: "- " } },
    { selector: "hr", format: "block" },
    ...["tr", "dt", "dd"].map((selector) => ({
      selector,
      format: "block",
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, format: "paragraph" })),
  ],
  limits: { maxDepth: 40 },
};

const fromHtml = compile(OPTIONS);
const fromTextWithTags = compile({ ...OPTIONS, preserveNewlines: true });

/**
 * HTML becomes plain paragraphs. Text that only looks like it stays as it is: `Vec<T>`, a `<script>` that a talk is
 * about, or tags inside Markdown's backticks.
 */
export function readableText(source = ""): string {
  const text = source.replace(/\r\n?/g, "\n").trim();
  if (text.length > MOST_CHARACTERS) return text;
  const isDocument = STARTS_WITH_BLOCK.test(text);
  const escaped = isDocument
    ? text
    : text.replace(MARKDOWN_CODE, (code) => code.replaceAll("&", "&#x26;").replaceAll("<", "&#x3c;"));
  if (!SHOWS_HTML.test(escaped) || text.split(/[<\n]/, MOST_TAGS_AND_LINES).length === MOST_TAGS_AND_LINES) return text;
  const convert = isDocument ? fromHtml : fromTextWithTags;
  return convert(escaped.replace(TAG_OR_BRACKET, plainTag))
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The converter sees no styling, and no attribute but a link's address: numbers in them can ask for any amount of work. */
function plainTag(_tag: string, slash = "", name?: string, attributes = ""): string {
  if (!name) return "&lt;";
  if (/^t[dh]$/i.test(name)) return " ";
  const href = /\shref=(?:"[^"]*"|'[^']*'|[^\s"']+)/i.exec(attributes)?.[0] ?? "";
  return SHAPES_TEXT.test(name) ? `<${slash}${name}${href}>` : "";
}

/** Abstract and description as one text, since many files have only the second and some repeat the first in it. */
export function joinTexts(first: string, second: string): string {
  if (second.startsWith(first) || second.endsWith(first)) return second;
  return first.startsWith(second) || first.endsWith(second) ? first : `${first}\n\n${second}`;
}
