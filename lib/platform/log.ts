type Details = Record<string, string | number | boolean | null>;

/** One JSON line on standard error. Pass ids and codes, never anybody's text or a link. */
export function log(level: "info" | "error", message: string, details: Details = {}): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...details })}\n`);
}

/** Logs an error's kind and place. Its message is left out: a database error may quote the values of its query. */
export function logError(message: string, error: unknown, details: Details = {}): void {
  const { name = "Error", code = null, stack = "", message: text = "" } = Object(error) as NodeJS.ErrnoException;
  const frames = stack.replace(text, "").match(/^\s+at .*/gm) ?? [];
  log("error", message, {
    ...details,
    error: name,
    code,
    at: frames
      .slice(0, 5)
      .map((frame) => frame.trim())
      .join(" | "),
  });
}
