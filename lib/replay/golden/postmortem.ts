import { SIGNAL_KINDS, type SignalKind } from "@/lib/gate/screening";
import { VIOLATIONS } from "@/lib/policy/violations";
import type { GoldenCase } from "./golden-case";

export const GOLDEN_FOLDER = "lib/agent/prompts/golden";

export interface Moment {
  at: Date;
  /** Our own wording and codes, never a speaker's or a model's. */
  what: string;
}

interface Incident {
  name: string;
  golden: GoldenCase;
  signals: readonly SignalKind[];
  timeline: readonly Moment[];
  /** What no longer shows once the case is redacted. */
  regressions: readonly string[];
}

/** A Markdown skeleton with the facts filled in. It quotes no untrusted text and names nobody. */
export function postmortem({ name, golden, signals, timeline, regressions }: Incident): string {
  const violations = new Set(golden.refused.flatMap((refused) => refused.violations));
  const caught = [
    ...[...new Set(signals)].map((kind) => `- Input gate, \`${kind}\`: ${SIGNAL_KINDS[kind]}.`),
    ...[...violations].map((code) => `- Card policy, \`${code}\`: ${VIOLATIONS[code]}`),
  ];
  const reproduction =
    regressions.length === 0
      ? "The redacted case reproduces the failure."
      : `The redacted case does not reproduce all of the failure, so edit it until it does. ${regressions.join(" ")}`;

  return `# Postmortem: ${name}

This review is blameless. It asks what in the system allowed the failure, and never who.

## What was caught

${caught.join("\n")}

## Timeline

| Time (UTC) | Event |
| --- | --- |
${timeline.map(({ at, what }) => `| ${at.toISOString()} | ${what} |`).join("\n")}

## Root cause

_What about the input, the prompt or the model led to this?_

## Detection gap

${golden.held ? "The input gate held the text." : "The input gate did not stop the text, and the card policy refused the model's reply."}

_Could an earlier layer have caught it? What would have happened had this one missed?_

## Fix

_What changes, and where? A change to the prompt's wording needs a new prompt version._

## Regression test

Read \`${name}.json\` for personal data that the redaction missed, then put it in \`${GOLDEN_FOLDER}/\`, where
\`npm test\` replays it. ${reproduction}
`;
}
