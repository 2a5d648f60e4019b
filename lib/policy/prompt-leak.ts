import { wordsOf } from "@/lib/text/words";
import { undisguise } from "./undisguise";

export interface Secrets {
  canary: string;
  instructions: string;
}

const CANARY_PIECE = 10;
const QUOTED_WORDS = 6;

const squeeze = (text: string): string => undisguise(text).replace(/[^\p{L}\d]/gu, "");

function windows<Item>(items: readonly Item[], size: number, separator: string): string[] {
  return items.slice(size - 1).map((_, at) => items.slice(at, at + size).join(separator));
}

/** The canary as it is, backwards and in the encodings that a model can produce. */
function spellingsOf(canary: string): string[] {
  const bytes = Buffer.from(canary);
  const rot13 = canary.replace(/[a-z]/gi, (letter) => (((parseInt(letter, 36) + 3) % 26) + 10).toString(36));
  return [canary, [...canary].reverse().join(""), rot13, bytes.toString("base64"), bytes.toString("hex")];
}

/** Whether the text has a piece of the canary, or a run of the instructions that the speaker did not also write. */
export function leaksPrompt(text: string, { canary, instructions }: Secrets, source: string): boolean {
  const squeezed = squeeze(text);
  const pieces = spellingsOf(canary)
    .map(squeeze)
    .filter(Boolean)
    .flatMap((spelling) => windows([...spelling], Math.min(CANARY_PIECE, spelling.length), ""));
  if (pieces.some((piece) => squeezed.includes(piece))) return true;

  const told = wordsOf(instructions).join(" ");
  const quoted = windows(wordsOf(undisguise(text)), QUOTED_WORDS, " ").filter((run) => told.includes(run));
  if (quoted.length === 0) return false;
  const written = wordsOf(source).join(" ");
  return quoted.some((run) => !written.includes(run));
}
