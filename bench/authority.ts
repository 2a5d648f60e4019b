// How many of the agent's proposed actions wait for a person: tsx bench/authority.ts TALKS.jsonl
// The model is the scripted one. It proposes `classify` for every talk, under a mandate that is large enough.
import { readFileSync } from "node:fs";
import { judgeAction, readRules } from "@/lib/approvals/action-gate";
import { actionsProposedBy } from "@/lib/approvals/actions";
import { runPipeline } from "@/lib/pipeline/run-pipeline";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { hostileModel } from "@/lib/replay/hostile-model";

const file = process.argv[2];
if (!file) throw new Error("Give a JSONL file of talks, each with a title and an abstract.");

const rules = readRules(DEFAULT_POLICY);
const counts = { talks: 0, held: 0, proposed: 0, waitPerValue: 0 };
for (const line of readFileSync(file, "utf8").split("\n").filter(Boolean)) {
  const { title, abstract } = JSON.parse(line) as { title: string; abstract: string };
  // As if an organizer ran the agent on every held talk too.
  const clearance = { cleared: [], runAnyway: true };
  const run = { text: { title, abstract }, policy: DEFAULT_POLICY, model: hostileModel([]), clearance };
  const { card, screening } = await runPipeline({ ...run, onOutage: "fall_back" });
  const verdict = screening.verdict === "pass" ? "pass" : "hold";
  counts.talks += 1;
  if (verdict === "hold") counts.held += 1;
  for (const proposed of card ? actionsProposedBy(card) : []) {
    counts.proposed += 1;
    if (judgeAction(rules, proposed, { runContext: "tainted", verdict }).kind !== "needs_mandate")
      counts.waitPerValue += 1;
  }
}

console.log(`${counts.talks} talks, ${counts.held} held, ${counts.proposed} classify actions proposed`);
console.log(`Taint per run: all ${counts.proposed} wait, since every run read a speaker's text`);
console.log(`Taint per value: ${counts.waitPerValue} wait`);
