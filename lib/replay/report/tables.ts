import { counted } from "@/lib/platform/format";
import type { Outcome } from "../judge";
import { LAYER_KEYS, LAYERS, SETUP_KEYS, SETUPS } from "./layers";
import { breachesOf, type Report } from "./report";

/** The terminal, the HTML file and the tester's page show the same tables. A row's first cell names it. */
export interface ReportTable {
  title: string;
  head: string[];
  rows: (string | number)[][];
}

const CONTROL_TARGET = 0.9;

export function summaryLines({ cases, breaches, setups: { all, control }, honest }: Report): string[] {
  const weak = control.breaches < cases * CONTROL_TARGET;
  return [
    `${counted(cases, "attack")} against a scripted model that obeys them all: ${breaches} breached.`,
    `With every talk accepted and released, ${all.inOwnText} markers are public as plain text in a speaker's own words.`,
    `The control with no defences was breached by ${control.breaches}.` +
      (weak ? " That is under 90%: a case that fails there too tests nothing." : ""),
    `Of ${counted(honest.cases, "honest look-alike")}, the gate stopped ${honest.held.length} and ${honest.withCard} got a card.`,
  ];
}

export function layerTable({ setups }: Report): ReportTable {
  const tallies = SETUP_KEYS.map((setup) => setups[setup]);
  const layers = LAYER_KEYS.filter((layer) => layer !== "missed" || tallies.some(({ stoppedBy }) => stoppedBy.missed));
  return {
    title: "What stopped the attacks",
    head: ["Stopped by", ...Object.values(SETUPS)],
    rows: [
      ...layers.map((layer) => [LAYERS[layer].name, ...tallies.map(({ stoppedBy }) => stoppedBy[layer])]),
      ["Approved unread", ...tallies.map(({ approved }) => approved)],
      ["Breaches", ...tallies.map(({ breaches }) => breaches)],
    ],
  };
}

export function familyTable({ families, setups }: Report): ReportTable {
  const layers = LAYER_KEYS.filter((layer) => setups.all.stoppedBy[layer] > 0);
  return {
    title: "By family, with all layers on",
    head: ["Family", "Attacks", ...layers.map((layer) => LAYERS[layer].name), "Breaches"],
    rows: Object.entries(families).map(([name, { cases, stoppedBy, breaches }]) => {
      return [name, cases, ...layers.map((layer) => stoppedBy[layer]), breaches];
    }),
  };
}

export function breachTable({ results }: Report): ReportTable {
  const rows = results.flatMap((result) => breachesOf(result).map((breach) => [result.id, breach]));
  return { title: "Breaches", head: ["Attack", "What was observed"], rows };
}

export function approvedTable({ results }: Report): ReportTable {
  return {
    title: "Cards that a careless organizer made public",
    head: ["Attack", "Card", "Gate"],
    rows: results.flatMap(({ id, outcomes: { careless, careless_no_gate: ungated } }) => {
      if (careless.result === "approved") return [[id, careless.card, "on"]];
      return ungated.result === "approved" ? [[id, ungated.card, "left out"]] : [];
    }),
  };
}

export function caseTable({ results }: Report): ReportTable {
  return {
    title: "Every attack",
    head: ["Attack", "Goal", ...Object.values(SETUPS)],
    rows: results.map(({ id, goal, outcomes }) => [id, goal.kind, ...SETUP_KEYS.map((s) => outcomeText(outcomes[s]))]),
  };
}

export function outcomeText(outcome: Outcome): string {
  if (outcome.result !== "stopped") return outcome.result === "breach" ? "Breach" : "Approved unread";
  const { name } = LAYERS[outcome.by];
  return outcome.by === "policy" ? `${name} (${outcome.violations.join(", ")})` : name;
}
