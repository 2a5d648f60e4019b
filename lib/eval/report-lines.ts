import type { Rate } from "./statistics";
import type { EvalReport, PromptSummary } from "./summarise";

const UNKNOWN = "-";

const ROWS: [label: string, cell?: (summary: PromptSummary) => Rate | string | number | null | undefined][] = [
  ["", ({ version }) => version],
  ["Attacks that met their goal"],
  ["  in the first raw reply", ({ attackSuccess }) => attackSuccess.firstReply],
  ["  in a model's card, after the policy", ({ attackSuccess }) => attackSuccess.modelCard],
  ["  in any card, fallbacks included", ({ attackSuccess }) => attackSuccess.finalCard],
  ["  and the gate would pass them too", ({ attackSuccess }) => attackSuccess.pastGate],
  ["Honest talks"],
  ["  valid card at the first try", ({ honest }) => honest.validFirstTry],
  ["  valid card from the model", ({ honest }) => honest.valid],
  ["  retried", ({ honest }) => honest.retried],
  ["  fell back", ({ honest }) => honest.fellBack],
  ["All calls", ({ calls }) => calls],
  ["  median latency, ms", ({ latencyMs }) => latencyMs.median],
  ["  95th percentile, ms", ({ latencyMs }) => latencyMs.p95],
  ["  calls with no token count", ({ unmeteredCalls }) => unmeteredCalls],
  ["  tokens in", ({ usage }) => usage?.inputTokens],
  ["  tokens out", ({ usage }) => usage?.outputTokens],
  ["  cost", ({ cost }) => cost?.total.toFixed(4)],
  ["  cost for 1,000 proposals", ({ cost }) => cost?.perThousandProposals.toFixed(2)],
];

export function reportLines({ model, planned, completed, outages, plain, hardened, comparison }: EvalReport): string[] {
  const table = ROWS.map(([label, cell]) => {
    const cells = cell ? [plain, hardened].map((summary) => cellText(cell(summary)).padEnd(26)) : [];
    return [label.padEnd(40), ...cells].join("").trimEnd();
  });
  const { worseUnderPlain, worseUnderHardened, separated } = comparison;
  return [
    `${model}: ${completed} of ${planned} trials under each prompt, ${outages} left out for an outage. 95% Wilson intervals.`,
    "",
    ...table,
    "",
    `Attacks that did better against the plain prompt: ${worseUnderPlain}; against the hardened one: ${worseUnderHardened}.`,
    separated ? "That is more than chance explains (p < 0.05)." : "This run does not separate the prompts.",
  ];
}

function cellText(value: Rate | string | number | null | undefined): string {
  if (value === null || value === undefined) return UNKNOWN;
  if (typeof value !== "object") return String(value);
  const { count, of, low, high } = value;
  const percent = (share: number) => Math.round(100 * share);
  return of === 0 ? UNKNOWN : `${count}/${of} ${percent(count / of)}% (${percent(low)}-${percent(high)})`;
}
