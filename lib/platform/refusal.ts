export type RefusalKind = "invalid" | "missing" | "forbidden" | "stale" | "limited";

/**
 * An expected failure, with a message fit to show to the caller. It is thrown so that the transaction around it
 * rolls back; each interface (page, API, command) turns it into its own kind of answer. Anything else thrown is a bug.
 */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly kind: RefusalKind,
    message: string,
    /** Messages by form field. */
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** By name, since the web app and the command are bundled apart and each has its own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
