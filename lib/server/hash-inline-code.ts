import { createHash } from "node:crypto";
import type { Trusted } from "./security-headers";

// React writes these pages, and escapes `<` and `>` in text and attributes and the closing tag inside a script.
const CODE = /<(script|style)\b([^>]*)>(.*?)<\/\1>|<link\b[^>]*\bas="script"[^>]*>/gs;

/**
 * Makes a page fit to serve many times. A nonce that everyone has seen protects nothing, so the code that carries this
 * render's nonce is trusted by its hash and the nonce is removed. Code without the nonce stays untrusted.
 * Script files are fetched by one inline loader, since browsers differ on hashes of files.
 */
export function hashInlineCode(page: string, nonce: string): { html: string; trusted: Trusted } {
  const hashes = { script: new Set<string>(), style: new Set<string>() };
  const files: string[] = [];
  const inline = (tag: keyof typeof hashes, attributes: string, code: string): string => {
    hashes[tag].add(`'sha256-${createHash("sha256").update(code).digest("base64")}'`);
    return `<${tag}${attributes}>${code}</${tag}>`;
  };
  const marker = ` nonce="${nonce}"`;

  const html = page.replace(CODE, (element, tag?: keyof typeof hashes, attributes = "", code = "") => {
    if (!tag) return "";
    if (!attributes.includes(marker)) return element;
    const file = / src="([^"]+)"/.exec(attributes)?.[1];
    if (!file) return inline(tag, attributes.replace(marker, ""), code.replaceAll(nonce, ""));
    if (!/ nomodule/i.test(attributes)) files.push(file);
    return "";
  });
  const loader =
    files.length > 0
      ? inline(
          "script",
          "",
          `for(const src of ${JSON.stringify(files)})document.head.append(Object.assign(document.createElement("script"),{src}))`,
        )
      : "";
  return {
    html: html.replaceAll(nonce, "").replace(/(<\/body>\s*<\/html>\s*)?$/, (end) => loader + end),
    trusted: { scripts: [...hashes.script], styles: [...hashes.style] },
  };
}
