import { unicodeEscape } from "@/lib/agent/escape-json";

/** What could move the cursor, start an escape sequence, forge a line or reverse the text around it. */
const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One JSON value on one line of standard output. The escapes parse back to the same value. */
export function printJson(value: unknown): void {
  printLine(JSON.stringify(value));
}

/** Exactly one line of standard output: a line break in the text is shown as an escape, like any other control. */
export function printLine(text: string): void {
  write(process.stdout, text);
}

/** Exactly one line of standard error. */
export function printProgress(text: string): void {
  write(process.stderr, text);
}

const closed = new WeakSet<NodeJS.WriteStream>();
const watched = new WeakSet<NodeJS.WriteStream>();

/** Waits for a slow reader. False once the reader has gone, as `head` does: a command that streams should then stop. */
export async function outputWanted(): Promise<boolean> {
  const { stdout } = process;
  if (stdout.writableNeedDrain && !closed.has(stdout)) await new Promise((flushed) => stdout.write("", flushed));
  return !closed.has(stdout);
}

function write(stream: NodeJS.WriteStream, text: string): void {
  if (!watched.has(stream)) {
    watched.add(stream);
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (closed.has(stream)) return;
      closed.add(stream);
      // A closed pipe is the reader's choice, and the command may be halfway through a change, so it goes on.
      if (error.code === "EPIPE") return;
      process.exitCode = 1;
      printProgress(`The output could not be written (${error.code}).`);
    });
  }
  if (!closed.has(stream)) stream.write(`${text.replace(STEERING, unicodeEscape)}\n`);
}
