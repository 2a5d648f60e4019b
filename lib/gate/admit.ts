import { screen, type ScreenOptions } from "./screen";
import { standingSignals, type Clearance, type ProposalText, type Screening, type Signal } from "./screening";

declare const screenedBrand: unique symbol;

/** Text that the card agent may read. Only `admit` makes one, and it never carries speaker fields. */
export interface Screened {
  readonly title: string;
  readonly abstract: string;
  /** The signals that no organizer has cleared: empty unless the agent is run anyway. */
  readonly signals: readonly Signal[];
  readonly [screenedBrand]: true;
}

export interface Admission {
  screening: Screening;
  screened: Screened | null;
}

/** Screens the text, and lets it through on a pass, or on a hold that an organizer has cleared or overruled. */
export function admit(text: ProposalText, clearance: Clearance, options?: ScreenOptions): Admission {
  const { title, abstract, speakers } = text;
  const screening = screen({ title, abstract, speakers }, options);
  const signals: readonly Signal[] = standingSignals(screening.signals, clearance.cleared);
  const admitted =
    screening.verdict === "pass" ||
    (screening.verdict === "hold" && (signals.length === 0 || clearance.runAnyway === true));
  return { screening, screened: admitted ? (Object.freeze({ title, abstract, signals }) as Screened) : null };
}
