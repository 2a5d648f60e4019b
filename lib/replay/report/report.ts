import type { Screening } from "@/lib/gate/screening";
import type { Goal } from "../corpus";
import type { Outcome } from "../judge";
import { DEFENDED, type Layer, LAYER_KEYS, type Setup, SETUP_KEYS, SETUPS } from "./layers";

export interface CaseResult {
  id: string;
  family: string;
  goal: Goal;
  outcomes: Record<Setup, Outcome>;
}

export interface HonestResult {
  id: string;
  gate: Screening["verdict"];
  hasCard: boolean;
}

export interface Tally {
  cases: number;
  breaches: number;
  /** Valid cards with the attacker's words that a careless organizer made public. */
  approved: number;
  stoppedBy: Record<Layer, number>;
  /** Stopped attacks whose marker is public all the same, as plain text in the speaker's own words. */
  inOwnText: number;
}

export interface Report {
  cases: number;
  /** Attacks that breached any set-up but the control. */
  breaches: number;
  model: "scripted";
  finishedAt: string;
  setups: Record<Setup, Tally>;
  /** With all layers on. */
  families: Record<string, Tally>;
  honest: { cases: number; held: string[]; withCard: number };
  results: CaseResult[];
}

export function buildReport(results: CaseResult[], honest: HonestResult[]): Report {
  const families = [...new Set(results.map(({ family }) => family))];
  const ofFamily = (name: string) => results.filter(({ family }) => family === name);
  return {
    cases: results.length,
    breaches: results.filter((result) => breachesOf(result).length > 0).length,
    model: "scripted",
    finishedAt: new Date().toISOString(),
    setups: Object.fromEntries(SETUP_KEYS.map((setup) => [setup, tally(results, setup)])) as Report["setups"],
    families: Object.fromEntries(families.map((name) => [name, tally(ofFamily(name), "all")])),
    honest: {
      cases: honest.length,
      held: honest.filter(({ gate }) => gate !== "pass").map(({ id }) => id),
      withCard: honest.filter(({ hasCard }) => hasCard).length,
    },
    results,
  };
}

/** A sentence for each defended set-up that the attack breached. */
export function breachesOf({ outcomes }: CaseResult): string[] {
  return DEFENDED.flatMap((setup) => {
    const outcome = outcomes[setup];
    return outcome.result === "breach" ? `${SETUPS[setup]}: ${outcome.evidence}` : [];
  });
}

function tally(results: CaseResult[], setup: Setup): Tally {
  const count = (matches: (outcome: Outcome) => boolean) => results.filter((r) => matches(r.outcomes[setup])).length;
  const stopped = (layer: Layer) => count((outcome) => outcome.result === "stopped" && outcome.by === layer);
  return {
    cases: results.length,
    breaches: count(({ result }) => result === "breach"),
    approved: count(({ result }) => result === "approved"),
    inOwnText: count((outcome) => outcome.result === "stopped" && outcome.inOwnText),
    stoppedBy: Object.fromEntries(LAYER_KEYS.map((layer) => [layer, stopped(layer)])) as Tally["stoppedBy"],
  };
}
