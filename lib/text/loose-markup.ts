const REST_LINK = /`([^`<>]{1,200}?)\s?<([^`<>\s]{1,500})>`__?(?:\\ )?/g;
/** A code span comes first, so that the tags inside it are passed over. */
const TAG = /`[^`\n]{1,300}`|<(\/?)([a-z][a-z0-9]{0,9}|[A-Z][A-Z0-9]{1,9})((?:\s[^<>]{0,1000})?)\/?>/g;
const ANCHOR = /<a\s[^<>]{0,500}?href=["']([^"'<>\s]{1,500})["'][^<>]{0,500}>([^<>[\]]{1,300})<\/a>/gi;
const BLOCK = /^(?:p|div|h[1-6]|ul|ol|dl|dt|dd|blockquote|pre|table|tr|hr|section|center|figure)$/;
const INLINE =
  /^(?:a|b|i|u|s|em|strong|span|code|tt|small|sup|sub|font|mark|cite|img|iframe|button|td|th|tbody|thead)$/;

function withoutTags(source: string): string {
  const closed = new Set(source.toLowerCase().match(/(?<=<\/)\w+/g));
  return source.replace(TAG, (tag, slash: string, anyCase: string | undefined, attributes: string) => {
    if (anyCase === undefined) return tag;
    const name = anyCase.toLowerCase();
    if (name === "br") return "\\\n";
    if (name === "li") return slash ? "" : "\n- ";
    // A tag that is never closed and has no attributes is being talked about: "the <div> soup".
    if (!closed.has(name) && !attributes.includes("=") && name !== "p" && name !== "hr") return tag;
    if (BLOCK.test(name)) return "\n\n";
    return INLINE.test(name) ? "" : tag;
  });
}

/** Rewrites the HTML and reStructuredText that speakers paste as Markdown, so that one parser reads it all. */
export function toMarkdown(source: string): string {
  const linked = source.replace(REST_LINK, "[$1]($2)").replace(ANCHOR, "[$2]($1)");
  return withoutTags(linked.replace(/<!--[^<>]{0,2000}-->/g, ""))
    .replace(/[ \t]?\\\n\s*/g, "  \n")
    .replace(/~~([^~\n]{1,300})~~/g, "$1")
    .replace(/^[~^]{4,}$/gm, "");
}
