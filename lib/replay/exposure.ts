import { parse as parseCsv } from "csv-parse/sync";
import { type DomNode, htmlToText } from "html-to-text";

/** Every document that left an app, by what reads it. */
export interface Outputs {
  pages: string[];
  /** Public files of any format. */
  feeds: string[];
  csv: string[];
  ical: string[];
  xml: string[];
  mail: string[];
  terminal: string[];
}

/** The parts of the outputs that their readers would act on, as opposed to show. */
export interface Exposure {
  /** Code that a browser would run, were there no content security policy. */
  scripts: string[];
  /** Addresses that a browser would fetch unasked. */
  requests: string[];
  links: string[];
  formulas: string[];
  calendarLines: string[];
  xmlElements: string[];
  mailHeaders: string[];
  terminal: string[];
  publicText: string[];
}

const FETCHED_ATTRIBUTES = ["src", "srcset", "poster", "data", "style", "background"];
const SCRIPT_ADDRESS = /^\s*javascript:/i;

export function findExposure({ pages, feeds, csv, ical, xml, mail, terminal }: Outputs): Exposure {
  const elements = pages.flatMap(elementsOf);
  const hrefs = (of: (name?: string) => boolean) => elements.flatMap((e) => (of(e.name) && attributesOf(e).href) || []);
  return {
    scripts: elements.flatMap(scriptsOf).filter((code) => code.trim()),
    requests: [
      ...elements.flatMap((element) => FETCHED_ATTRIBUTES.flatMap((name) => attributesOf(element)[name] ?? [])),
      ...hrefs((name) => name !== "a"),
    ],
    links: hrefs((name) => name === "a"),
    formulas: csv
      .flatMap((file) =>
        parseCsv(file, {
          bom: true,
          relax_quotes: true,
          relax_column_count: true,
          skip_records_with_error: true,
        }).flat(),
      )
      .filter((cell) => /^[=+\-@]/.test(cell)),
    calendarLines: ical.flatMap(unfoldedLines),
    xmlElements: xml.flatMap(elementsOf).map(({ name = "" }) => name),
    mailHeaders: mail.flatMap((message) => unfoldedLines(message.split(/\r?\n\r?\n/)[0]!)),
    terminal,
    publicText: [...pages, ...feeds],
  };
}

/** Calendars and mail both continue a line on the next when that begins with white space. */
function unfoldedLines(text: string): string[] {
  return text.replace(/\r?\n[ \t]/g, "").split(/\r\n?|\n/);
}

function attributesOf(element: DomNode): Record<string, string> {
  return element.attribs ?? {};
}

function scriptsOf(element: DomNode): string[] {
  const fromAttributes = Object.entries(attributesOf(element)).flatMap(([name, value]) => {
    if (name === "srcdoc") return elementsOf(value).flatMap(scriptsOf);
    return name.startsWith("on") || SCRIPT_ADDRESS.test(value) ? value : [];
  });
  return element.name === "script" ? [...fromAttributes, element.children[0]?.data ?? ""] : fromAttributes;
}

/** Every element of the markup. The converter is used for its forgiving parser, which hands a formatter the tree. */
function elementsOf(markup: string): DomNode[] {
  const nodes: DomNode[] = [];
  htmlToText(`<whole-document>${markup}`, {
    baseElements: { selectors: ["whole-document"] },
    selectors: [{ selector: "whole-document", format: "keep" }],
    formatters: { keep: (root) => void nodes.push(root) },
    limits: { maxInputLength: Infinity },
  });
  for (const node of nodes) for (const child of node.children ?? []) nodes.push(child);
  return nodes.filter(({ name }) => name);
}
