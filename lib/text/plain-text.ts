import type { Nodes, Parents } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { splitBlocks } from "./blocks";
import { toMarkdown } from "./loose-markup";

export interface PlainTextOptions {
  /** Keep each link's address, as text in brackets after its label. */
  keepAddresses?: boolean;
}

/** With HTML off, `Vec<T>` is text. Speakers indent prose far more often than code. */
const SYNTAX = { extensions: [{ disable: { null: ["htmlFlow", "htmlText", "codeIndented", "definition"] } }] };
const MAY_HAVE_MARKUP = /[*_`[<\\\r\n]|~~|&#?\w+;|^\s*(?:[-+>#]|\d+[.)])/;
/** The parser is quadratic in these and recurses on nesting, so text with absurdly many stays as typed. */
const MOST_DELIMITERS = 1500;
const DEEP_NESTING = /^(?:[ \t]{0,8}(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){12}/m;

function unwrap(paragraph: string): string {
  return splitBlocks(paragraph)
    .map(({ start, end }) => paragraph.slice(start, end).trim().replace(/\s+/g, " "))
    .join("\n");
}

function render(node: Nodes, markdown: string, options: PlainTextOptions): string {
  const parts = (parent: Parents): string[] =>
    parent.children.map((child) => render(child, markdown, options)).filter(Boolean);

  switch (node.type) {
    case "root":
    case "blockquote":
      return parts(node).join("\n\n");
    case "paragraph":
    case "heading":
      return unwrap(parts(node).join(""));
    case "list":
      return parts(node)
        .map((item, at) => `${node.ordered ? `${(node.start ?? 1) + at}.` : "•"} ${item}`)
        .join("\n");
    case "listItem":
      return parts(node).join("\n").replaceAll("\n", "\n  ");
    case "break":
      return "\n\n";
    case "link": {
      const label = parts(node).join("");
      if (!options.keepAddresses) return label;
      const address = node.url.replace(/^mailto:/, "");
      return address.replace(/^https?:\/\/|\/$/g, "") === label || address === label
        ? address
        : `${label} (${address})`;
    }
    case "emphasis":
    case "strong": {
      const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
      const typed = markdown.slice(start, end);
      const isCode = /^__[a-z_]+__$/.test(typed) || (node.type === "emphasis" && /\w/.test(markdown[end] ?? ""));
      return isCode ? typed : parts(node).join("");
    }
    default:
      return "value" in node ? node.value : "";
  }
}

/** Readable text from Markdown or loose HTML. The result is text: it still needs escaping wherever it is shown. */
export function plainText(source: string, options: PlainTextOptions = {}): string {
  if (!MAY_HAVE_MARKUP.test(source)) return source.trim();
  const markdown = toMarkdown(source);
  const delimiters = markdown.match(/[*_`[\]\n]/g)?.length ?? 0;
  if (delimiters > MOST_DELIMITERS || DEEP_NESTING.test(markdown)) return source.trim();
  return render(fromMarkdown(markdown, SYNTAX), markdown, options).trim();
}
