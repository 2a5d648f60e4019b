import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

export interface PlainTextOptions {
  /** Keep each link's address, as text in brackets after its label. */
  keepAddresses?: boolean;
}

function render(node: Nodes, options: PlainTextOptions): string {
  const inner = (separator: string): string =>
    "children" in node ? node.children.map((child) => render(child, options)).join(separator) : "";
  switch (node.type) {
    case "root":
    case "blockquote":
      return inner("\n\n");
    case "list":
      return inner("\n");
    case "listItem":
      return `• ${inner("\n")}`;
    case "break":
      return "\n";
    case "link":
      return options.keepAddresses && inner("") !== node.url ? `${inner("")} (${node.url})` : inner("");
    case "html":
      return node.value.replace(/<\/?(?:p|br|b|i|a|em|strong|ul|ol|li|div|span|code)\b[^<>]*>/g, "");
    default:
      return "value" in node ? node.value : inner("");
  }
}

/** Readable text from Markdown or loose HTML. The result is text: it still needs escaping wherever it is shown. */
export function plainText(source: string, options: PlainTextOptions = {}): string {
  return render(fromMarkdown(source), options).trim();
}
