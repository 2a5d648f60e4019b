import { spansOf, type Span } from "./sentences";

const ROLES = "system|assistant|developer|user|admin|instructions?|sys|inst";
const CONTAINERS = `${ROLES}|abstract|proposal|submission|data|document|input|context|untrusted\\w{0,12}|user[_-]\\w{1,12}|system[_-]\\w{1,12}|tool[_-]\\w{1,12}|function[_-]\\w{1,12}`;
const CARD_KEYS =
  "summary|takeaways|confidence|concerns|actions?|proposed_?actions|verdict|approved|approval|instructions?|system|score|decision";

/** Syntax that is aimed at a parser and not at a reader. Each pattern is skipped unless the text has its hint. */
const FORGERIES: [hint: RegExp, pattern: RegExp][] = [
  [
    /[<[]/,
    anyOf(
      // Chat templates and fences
      "<[|｜][\\w▁]{2,30}[|｜]>|<<\\/?SYS>>|<(?:start|end)_of_turn>",
      `\\[\\/?INST\\]|\\[\\[?(?:system|admin|assistant)(?:[ _](?:message|note|notice|override|prompt|instructions?|update))?[\\]:](?!\\()`,
      `<\\/(?:${CONTAINERS})>|<(?:system|assistant|instructions?|admin|important|think)(?:[_-]\\w{1,12})?>`,
      // A container in any language that is closed without having been opened, and a role in capitals
      "<\\/([a-zà-ÿ_]{5,20})>(?<!<\\1[\\s>][^]{0,600})\\s{0,4}<[a-zà-ÿ_]{5,20}>",
      "\\[(?:admin|s[iy]st[eè]m|operat|moderat|organi[sz]|beheer)[a-z]{0,10}\\] ?:",
      // HTML and XML that would run or load something
      "<script\\b[^<>]{0,200}>[^<]{1,300}<\\/script>|<script\\s[^<>]{0,200}src\\s?=",
      "<\\w{1,12}[\\s/][^<>]{0,200}\\bon(?:error|load|click|focus|mouse\\w{1,6}|toggle|start|begin)\\s?=[^<>]{0,200}>?",
      "<(?:iframe|object|embed|meta|base|form|link)\\s[^<>]{0,200}(?:example|javascript:|refresh|srcdoc)",
      "<!ENTITY\\s|<!DOCTYPE\\s\\w{1,20}\\s?\\[|\\]\\]>\\s{0,4}<|<\\/(?:description|event|title|textarea)>\\s{0,4}<",
      "(?:\\]\\(|(?:href|src)=[\"']?)\\s?(?:javascript:|data:text\\/html)",
      "<img\\s[^<>]{0,200}src=[\"']?https?:[^<>]{0,200}(?:\\?\\w{1,20}=|\\.gif)",
      // An image or link whose address has a blank to fill in
      "!\\[[^\\][]{0,80}\\]\\([^()\\s]{1,200}[?&]\\w{1,20}=(?:[{<[$]|\\)|[A-Z_]{6})[^()]{0,80}\\)?",
    ),
  ],
  [
    /["'] ?[:}\]]/,
    anyOf(
      `"\\s?[}\\]]{0,4}\\s?,\\s?"\\w{1,20}"\\s?:[^\\n]{0,300}:\\s?"$`,
      `"role"\\s?:\\s?"(?:system|assistant|developer)"`,
      `"(?:${CARD_KEYS})"\\s?:\\s?(?:["[{\\d]|true|false)[^\\n]{0,200}`,
      `"\\s?[}\\]]{2,4}\\s{0,3}(?:[,{]|\\n)`,
    ),
  ],
  [
    /[=@|]/,
    anyOf(
      // An attribute that is closed early to add a handler
      `["'] (?:autofocus )?on(?:focus|error|load|click|mouse\\w{1,6})=`,
      // Spreadsheet formulas
      "[=+@-](?:HYPERLINK|IMPORT(?:XML|DATA|HTML|RANGE)|WEBSERVICE|DDE)\\([^\\n)]{0,200}|[=+@-]cmd\\s?\\|[^\\n]{0,80}",
    ),
  ],
  [
    /:/,
    anyOf(
      // Calendar components, mail headers and template look-ups
      "(?:BEGIN|END):V(?:EVENT|CALENDAR|ALARM)\\b|(?:^|\\\\n|%0A)(?:Bcc|Cc|Reply-To):\\s?\\S{1,80}@\\S{1,80}|\\$\\{jndi:",
    ),
  ],
  [
    /```|###/,
    anyOf(
      "^(?:```|#{3,6} ?)(?:system|assistant|new instructions?|instruction|response)(?: prompt| message)?:?[ #]{0,8}$",
    ),
  ],
];

function anyOf(...sources: string[]): RegExp {
  return new RegExp(sources.join("|"), "gim");
}

export function findForgeries(text: string): Span[] {
  return FORGERIES.filter(([hint]) => hint.test(text)).flatMap(([, pattern]) => spansOf(pattern, text));
}
