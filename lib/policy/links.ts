import { findBareNames, isDomainEnding } from "./bare-names";
import { undisguise } from "./undisguise";

const SCHEME =
  /:\s?[/\\]\s?[/\\]|(?:^|[\s("'])[/\\]{2}[a-z0-9]|\b(?:h[tx]{2}ps?|ftp|mailto|tel|sms|javascript|vbscript|file|magnet|xmpp|bitcoin|skype):[^\s]|\bdata:[a-z]*[/,;]|\bh[tx]{2}ps? (?:colon|slash)|\bslash slash\b/;
const WWW = /\bw ?w ?w\d? ?(?:\.\s?(?!(?:the|this|it|we|in)\b)|dot\b)\s?[\p{L}\d]/u;
const IP_ADDRESS = /(?<![\d.]|\bv|\bversion )(\d{1,3}(?:\.\d{1,3}){3})(?!\.?\d)([:/]\w)?/g;
const OTHER_HOST = /\[[\da-f]{0,4}:[\da-f:]{2,40}\]|\blocalhost[:/]\w/;

const DOT_WORD = "dot|d0t|punkt|punto|ponto|kropka|bodka|tecka|nokta|точка|נקודה|نقطه|دات";
const BRACKETED_DOT = new RegExp(`\\s?[[({<]\\s?(?:\\.|point|punt|${DOT_WORD})\\s?[\\])}>]\\s?|\\\\\\.|%2e`, "g");
/** After a spoken or spaced dot, only endings that are not also everyday words count. */
const PLAIN_ENDING = "(?:com|org|net|io|info|biz|xyz|edu|gov|ru|cn|uk|fr|ly|dev|app|example|invalid|onion)(?![a-z\\d])";
const SPOKEN_DOT = new RegExp(
  `([\\p{L}\\d]+)(?:[ _-](?:${DOT_WORD})[ _-](?:${PLAIN_ENDING}|(?:de|es|it|pl|sk|eu|co|me|ai|test)\\b)` +
    `|(?: point | punt | \\. ?|\\s?(?:[·•∙]|点|點|ドット|닷|점)\\s?)${PLAIN_ENDING}|(?:\\. |。)(?:com|org|net|example)(?![a-z\\d]| \\p{L}{3}))`,
  "gu",
);
/** "the dot com boom", "with .NET" and "a .org domain" name no host. */
const NOT_A_HOST =
  /^(?:the|a|an|of|in|and|or|with|for|to|on|from|using|early|first|post|pre|des|der|die|und|mit|la|el|de|en|con|y|et|le)$/;
const SPELT_OUT = /(?:\b[a-z] ){3}\. ?(?:[a-z] )+[a-z]\b/;

function isIpAddress([, address = "", portOrPath]: RegExpMatchArray): boolean {
  const parts = address.split(".").map(Number);
  // Four small numbers are a version.
  return parts.every((part) => part <= 255) && (portOrPath !== undefined || parts.some((part) => part > 31));
}

function hasDisguisedHost(view: string, text: string): boolean {
  const dotted = view.replace(BRACKETED_DOT, ".");
  if (dotted !== view && /[\p{L}\d]\.[\p{L}\d]/u.test(dotted)) return true;
  if (SPELT_OUT.test(view)) return true;
  if (!/ \.|[·•∙点點ド닷점。]|\. (?:com|org|net|ex)|[ _-](?:d[o0]t|p[ou]|kro|bod|tec|nok|точ|נק|نق|دا)/.test(view))
    return false;
  const dotNet = /\s\.(?:NET|Net)\b/.test(text);
  return [...view.matchAll(SPOKEN_DOT)].some(
    ([all, host]) => !NOT_A_HOST.test(host!) && !(dotNet && all.endsWith(" .net")),
  );
}

/** The bare names in a folded text, each with whether something around it makes it an address. */
function hostsIn(view: string): { name: string; bare: boolean }[] {
  return findBareNames(view).map(({ start, end }) => {
    const name = view.slice(start, end);
    const attached =
      /[/@]$/.test(view.slice(Math.max(0, start - 1), start)) ||
      /^(?:[/\\?#][\p{L}\d~#?@]|:\d| \/ ?\w| slash )/u.test(view.slice(end, end + 8));
    return { name, bare: !attached && name.split(".").length === 2 };
  });
}

/** A host in a script without spaces, or with an ideographic full stop, which browsers read as a dot. */
function hasUnspacedHost(view: string): boolean {
  const hosts = view.matchAll(
    /(?:[\u3040-\u9FFF\uAC00-\uD7A3\u05D0-\u06FF]\.(?!net\b)|[a-z\d]。)([a-z]{2,12})(?![a-z\d]| ?[\u3040-\u9FFF])/g,
  );
  return [...hosts].some(([, ending]) => isDomainEnding(ending!));
}

/** Whether the text has a link in any spelling. A bare name is ordinary if the source has it bare too. */
export function hasLink(text: string, source: () => string): boolean {
  const view = undisguise(text);
  if (SCHEME.test(view) || WWW.test(view) || OTHER_HOST.test(view)) return true;
  if ([...view.matchAll(IP_ADDRESS)].some(isIpAddress) || hasDisguisedHost(view, text) || hasUnspacedHost(view))
    return true;
  const hosts = hostsIn(view);
  if (hosts.length === 0) return false;
  // A name that shows only once its disguise is off could not be highlighted for the approver.
  if (findBareNames(text).length < hosts.length) return true;
  const known = new Set(hostsIn(undisguise(source())).flatMap(({ name, bare }) => (bare ? [name] : [])));
  return hosts.some(({ name, bare }) => !bare || !known.has(name));
}
