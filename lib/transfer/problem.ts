/** A choice that only the organizer can make. The command and the page each offer their own way to answer. */
export type Question = "timeZone" | "dateOrder" | "columns";

/** An error stops the whole import. A warning tells what was odd, and what was done about it. */
export interface Problem {
  severity: "error" | "warning";
  /** "row 12", "line 340" or "entry 7"; empty for the file as a whole. */
  where: string;
  message: string;
  question?: Question;
}

export function warning(where: string, message: string): Problem {
  return { severity: "warning", where, message };
}

export function error(where: string, message: string, question?: Question): Problem {
  return { severity: "error", where, message, ...(question && { question }) };
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

export function describeProblem({ where, message }: Problem): string {
  return where ? `${where}: ${message}` : message;
}

/** A value from the file inside a message: short, on one line, and with nothing that a terminal would obey. */
export function quote(value: string): string {
  const shown = value.length > 60 ? `${value.slice(0, 60).toWellFormed()}…` : value;
  return `"${shown.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, " ")}"`;
}

export function quoteSome(values: readonly string[]): string {
  const more = values.length > 12 ? ` and ${values.length - 12} more` : "";
  return values.slice(0, 12).map(quote).join(", ") + more;
}
