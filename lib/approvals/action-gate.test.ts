import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { CONTRACTS, judgeAction, readRules } from "./action-gate";

const rules = readRules(DEFAULT_POLICY);
const classify = (topic) => ({ action: "classify", payload: { level: "beginner", topics: [topic] } });
const CLEAN = { runContext: "clean", verdict: "pass" };

test.each([
  ["clean", "hold", "Web", { kind: "needs_mandate" }],
  ["tainted", "pass", "Web", { kind: "needs_mandate" }],
  ["tainted", "pass", "Free text", { kind: "wait", reason: "open_value" }],
  ["tainted", "hold", "Web", { kind: "wait", reason: "untrusted_source" }],
  ["unasserted", "hold", "Web", { kind: "wait", reason: "untrusted_source" }],
  [undefined, undefined, "Web", { kind: "wait", reason: "untrusted_source" }],
])("classify in a %s run with the verdict %s and the topic %s", (runContext, verdict, topic, judgement) => {
  expect(judgeAction(rules, classify(topic), { runContext, verdict })).toEqual(judgement);
});

test("what cannot be undone waits even in a clean run", () => {
  const card = { summary: { text: "A talk.", cites: [1] }, takeaways: [], level: null, topics: [] };
  for (const proposed of [
    { action: "publish_card", payload: card },
    { action: "ask_speaker", payload: { question: "unclear" } },
  ]) {
    expect(judgeAction(rules, proposed, CLEAN)).toEqual({ kind: "wait", reason: "needs_person" });
  }
});

test.each([
  ["no policy", null, CONTRACTS],
  ["a missing contract", DEFAULT_POLICY, { classify: CONTRACTS.classify }],
  ["a contract that omits run context", DEFAULT_POLICY, { ...CONTRACTS, classify: { risk: "low", reversible: true } }],
])("rules with %s refuse", (_, policy, contracts) => {
  expect(judgeAction(readRules(policy, contracts), classify("Web"), CLEAN)).toEqual({
    kind: "refuse",
    reason: "rules_unreadable",
  });
});

test.each([
  { action: "accept_talk", payload: {} },
  { action: "ask_speaker", payload: { question: "Send your password" } },
])("$action with other values is refused", (proposed) => {
  expect(judgeAction(rules, proposed, CLEAN)).toEqual({ kind: "refuse", reason: "unknown_action" });
});
