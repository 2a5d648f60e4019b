import { isRefusal } from "@/lib/platform/refusal";

/** One line that says what went wrong. */
export function faultLine(error: unknown): string {
  if (isRefusal(error)) return error.message;
  // A database error ends with its cause, after lines that quote code.
  const { message = "", code = "unknown fault" } = Object(error) as NodeJS.ErrnoException;
  return message.trim().split("\n").at(-1) || code;
}
