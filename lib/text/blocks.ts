import { STOP_WORDS } from "./stop-words";
import { wordSet } from "./word-set";
import { weightOf } from "./words";

export interface Span {
  start: number;
  end: number;
}

interface Line extends Span {
  text: string;
}

export const LIST_MARKER =
  /^(?:[-*+–—>]\s|(?:->|=>|--)\s|--(?=\p{Lu})|-(?=\p{Lu}|\p{Lo})|[•·・●○◦▪■►▶✓✔✅→‣]|\(?(?:\d{1,2}|[a-h])\)\s|\d{1,2}\s?[.-]\s|\d{1,2}\.(?=\p{Lo})|\d{1,2}[、．）])\s*/u;

/** Closing quotes, brackets and emphasis may follow the stop. */
export const ENDS_WITH_STOP = /[.!?…؟۔।։።。！？｡]["'”’»“)\]」』）*_ ]{0,4}$/;

const STANDS_ALONE = /^(?:#{1,6}\s|[-=~_*^]{3,}$|\*\*[^*]+\*\*:?$|```|\|.*\|$|https?:\S+$)/;
const LABELLED = /^\**\p{L}[\p{L} ]{1,20}\**[:：]\**\s/u;
const OPEN_WORDS = wordSet(`
  the a an of and or to with for at by from via our your der die das den dem ein eine und oder von für
  el la los las un una de del y con para le les des du et une il di e che um uma com da do и в на с для`);
const NARROWEST_WRAP = 38;
const WIDEST_WRAP = 130;

function paragraphsOf(text: string): Line[][] {
  const paragraphs: Line[][] = [[]];
  for (const { 1: raw = "", index } of text.matchAll(/([^\r\n\u2028\u2029]*)(?:\r\n|[^]|$)/g)) {
    const line = { text: raw.trim(), start: index, end: index + raw.length };
    if (line.text !== "") paragraphs.at(-1)!.push(line);
    // U+FEFF is trimmed but is not white space, so it must stay inside some block.
    else paragraphs.push(...(raw.includes("\uFEFF") ? [[line], []] : [[]]));
  }
  return paragraphs;
}

const firstWord = (line: string): string => /^\S{0,30}/.exec(line)![0];

/** Whether a line ends in a comma or in a word such as "the" or "und". */
export function endsOpen(line: string): boolean {
  const word = /\s(\p{Ll}{1,8})$/u.exec(line.slice(-9))?.[1];
  return /[,，、،(&]$| 및$/.test(line) || (word !== undefined && OPEN_WORDS.has(word));
}

/** Tells, for the lines of one paragraph, whether a line only carries on the one before it. */
function wrapTest(lines: Line[]): (previous: string, line: string) => boolean {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.includes("://") ? 0 : weightOf(text)), 0);
  const stopped = lines.filter(({ text }) => ENDS_WITH_STOP.test(text) || /[:：]$/.test(text)).length;
  const runsOn = lines.some(({ text }, at) => at > 0 && /^\p{Ll}/u.test(text) && STOP_WORDS.has(firstWord(text)));
  const isProse = runsOn || ENDS_WITH_STOP.test(lines.at(-1)?.text ?? "") || (stopped > 0 && lines.length < 4);

  return (previous, line) => {
    if (LIST_MARKER.test(line) || line.startsWith("| ") || STANDS_ALONE.test(line) || STANDS_ALONE.test(previous))
      return false;
    if (endsOpen(previous)) return true;
    const wasFull = weightOf(previous) + weightOf(firstWord(line)) >= 0.8 * width;
    const wrapped = wasFull && width >= NARROWEST_WRAP && width <= WIDEST_WRAP;
    if (ENDS_WITH_STOP.test(previous) || /[:：]$/.test(previous)) return wrapped && runsOn;
    if (!/^\p{Ll}/u.test(line)) return wrapped && isProse && !LABELLED.test(line);
    return firstWord(previous) !== firstWord(line) && (stopped > 0 || previous.length >= NARROWEST_WRAP);
  };
}

/** Paragraphs, headings and list items. Lines that were only wrapped stay in one block. */
export function splitBlocks(text: string): Span[] {
  const blocks: Span[] = [];
  for (const lines of paragraphsOf(text)) {
    const continues = lines.length > 1 && wrapTest(lines);
    lines.forEach((line, at) => {
      if (continues && at > 0 && continues(lines[at - 1]!.text, line.text)) blocks.at(-1)!.end = line.end;
      else blocks.push({ start: line.start, end: line.end });
    });
  }
  return blocks;
}
