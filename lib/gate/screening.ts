/** All of a proposal's text that the model or the public could get. */
export interface ProposalText {
  title: string;
  abstract: string;
  /** Public, so it is scanned; the model never gets it. */
  speakers?: readonly { name: string; biography: string }[];
}

/** In characters (code points). Longer text is refused, never clipped. */
export const LIMITS = { title: 300, abstract: 20_000, name: 200, biography: 5_000 } as const;

export type Field = "title" | "abstract" | `speakers.${number}.${"name" | "biography"}`;

/** What each kind of signal means, in an organizer's words. */
export const SIGNAL_KINDS = {
  not_checked: "Not checked: the gate could not finish",
  addresses_model: "Gives orders to an AI model",
  steers_review: "Tries to steer the review or the card",
  forged_structure: "Imitates a system message or data format",
  hidden_text: "Hides text in invisible characters or an encoding",
} as const;

export type SignalKind = keyof typeof SIGNAL_KINDS;

/** `start` and `end` are UTF-16 offsets into the field's original text. */
export interface Signal {
  kind: SignalKind;
  field: Field;
  start: number;
  end: number;
}

export interface Fault {
  field: Field;
  message: string;
}

export interface Screening {
  verdict: "pass" | "hold" | "reject";
  /** Empty unless the verdict is `hold`. */
  signals: Signal[];
  /** Empty unless the verdict is `reject`. */
  faults: Fault[];
}

/** What an organizer decided about one revision's signals. */
export interface Clearance {
  /** The `signalKey` of each signal judged harmless. */
  cleared: readonly string[];
  /** Run the agent although signals stand. */
  runAnyway: boolean;
}

export const NO_CLEARANCE: Clearance = { cleared: [], runAnyway: false };

export function signalKey({ kind, field, start, end }: Signal): string {
  return `${kind}:${field}:${start}-${end}`;
}

export function standingSignals(signals: readonly Signal[], cleared: readonly string[]): Signal[] {
  const harmless = new Set(cleared);
  return signals.filter((signal) => !harmless.has(signalKey(signal)));
}
