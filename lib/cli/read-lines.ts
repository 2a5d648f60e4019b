import { createReadStream } from "node:fs";
import { Refusal } from "@/lib/platform/refusal";

/** In UTF-16 units. Far above a proposal at its limits with every character escaped. */
export const MAX_LINE = 4_000_000;

/**
 * The lines of a file, or of standard input for `-`; null stands for one that is too long to keep. Only LF ends a line:
 * `readline` would also split at CR and U+2028, which JSON allows inside a line.
 */
export async function* readLines(file: string): AsyncGenerator<string | null> {
  let line: string | null = "";
  for await (const chunk of readText(file)) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      line = line === null || line.length + piece.length > MAX_LINE ? null : line + piece;
    }
  }
  yield line;
}

async function* readText(file: string): AsyncGenerator<string> {
  try {
    yield* (file === "-" ? process.stdin : createReadStream(file)).setEncoding("utf8");
  } catch (error) {
    throw new Refusal("invalid", `Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
