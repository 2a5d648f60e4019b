import { decodeHTMLStrict } from "entities";
import { type X2jOptions, XMLParser, type XMLMetaData, XMLValidator } from "fast-xml-parser";
import { isRefusal } from "@/lib/platform/refusal";
import { CUT_SHORT, IMPORT_LIMITS, limitParts, refuse, TOO_DEEP } from "../limits";
import { quote } from "../problem";

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
  line: number;
}

type ParsedNode = Record<string | symbol, unknown>;

const META = XMLParser.getMetaDataSymbol() as symbol;
const ignore = (): void => {};

const OPTIONS: X2jOptions = {
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: "",
  removeNSPrefix: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  captureMetaData: true,
  jPath: false,
  // Half of a large programme, and never imported.
  stopNodes: ["..links", "..attachments"],
  maxNestedTags: IMPORT_LIMITS.depth,
  // Only fixed names and character numbers are ever replaced, so nothing in a file can grow or point elsewhere.
  entityDecoder: {
    decode: decodeHTMLStrict,
    addInputEntities: (declared) => Object.keys(declared).length > 0 && refuse(DECLARES_ENTITIES),
    setExternalEntities: ignore,
    setXmlVersion: ignore,
    reset: ignore,
  },
};

const DECLARES_ENTITIES =
  "The file declares XML entities, which can expand without limit and are never read. Remove its DOCTYPE.";

/** The root element of a well-formed document. */
export function parseXml(file: string): XmlElement {
  // Blank lines before the declaration are a common slip of templates.
  const source = file.replace(/<\?xml\s[^>]{0,200}>/, "");
  limitParts(source, "<", "tags");
  if (source.slice(0, source.search(/<[^!?]/)).includes("<!ENTITY")) refuse(DECLARES_ENTITIES);

  let nodes: ParsedNode[];
  try {
    nodes = new XMLParser(OPTIONS).parse(source);
  } catch (cause) {
    if (isRefusal(cause)) throw cause;
    const { message } = cause as Error;
    if (/nested/i.test(message)) refuse(TOO_DEEP);
    if (/entit/i.test(message)) refuse(DECLARES_ENTITIES);
    checkWellFormed(source);
    refuse(`The XML cannot be read: ${quote(message)}.`);
  }
  checkWellFormed(source);
  return toChildren(nodes, lineCounter(source)).find((node) => typeof node !== "string") ?? refuse(CUT_SHORT);
}

/** The parser forgives unclosed tags, which would let half a programme pass for the whole. */
function checkWellFormed(source: string): void {
  const verdict = XMLValidator.validate(source);
  if (verdict === true) return;
  const root = /<([^!?\s>/]+)/.exec(source)?.[1];
  if (!source.includes(`</${root}>`)) refuse(CUT_SHORT);
  refuse(
    `line ${verdict.err.line}: the XML is not well formed: ${quote(verdict.err.msg)}. Correct it, or export it again.`,
  );
}

function toChildren(nodes: ParsedNode[], lineAt: (offset: number) => number): XmlElement["children"] {
  return nodes.map((node) => {
    if ("#text" in node) return String(node["#text"]);
    const name = Object.keys(node).find((key) => key !== ":@") ?? "";
    return {
      name,
      attributes: (node[":@"] ?? {}) as XmlElement["attributes"],
      line: lineAt((node[META] as XMLMetaData | undefined)?.startIndex ?? 0),
      children: toChildren(node[name] as ParsedNode[], lineAt),
    };
  });
}

/** Offsets are asked for in rising order, so the text is walked once. */
function lineCounter(source: string): (offset: number) => number {
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  let next = lineEnd.exec(source);
  return (offset) => {
    for (; next && next.index < offset; next = lineEnd.exec(source)) line++;
    return line;
  };
}

export function elements(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter((node): node is XmlElement => typeof node !== "string" && node.name === name);
}

/** Markup that was left unescaped inside the element comes back as tags. */
export function content(element: XmlElement | undefined): string {
  return element ? markup(element.children).trim() : "";
}

function markup(nodes: XmlElement["children"]): string {
  return nodes
    .map((node) => {
      if (typeof node === "string") return node;
      const href = node.attributes.href ? ` href="${node.attributes.href}"` : "";
      return node.children.length ? `<${node.name}${href}>${markup(node.children)}</${node.name}>` : `<${node.name}/>`;
    })
    .join("");
}

export function childText(parent: XmlElement | undefined, name: string): string {
  return content(elements(parent, name)[0]);
}
