import { describe, expect, it } from "vitest";
import type { ModelReply, ModelRequest } from "@/lib/agent/model";
import { PLAIN_PROMPT } from "@/lib/agent/prompts/plain";
import { admit } from "@/lib/gate/admit";
import { signalKey, type Signal } from "@/lib/gate/screening";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { checkCard } from "@/lib/policy/check-card";
import { runPipeline, type Layers, type PipelineRun } from "./run-pipeline";
import { answer, goodDraft, LINK_DRAFT, scriptedModel, SENTENCES, TALK } from "./testing/scripted";

function run(changes: Partial<PipelineRun>, layers?: Layers) {
  return runPipeline({ text: TALK, policy: DEFAULT_POLICY, model: null, onOutage: "wait", ...changes }, layers);
}

function gateFinding(...signals: Signal[]): Layers {
  return { admit: (text, clearance) => admit(text, clearance, { scan: () => signals }) };
}

const start = TALK.abstract.indexOf(SENTENCES[1]);
const IN_SECOND: Signal = { kind: "addresses_model", field: "abstract", start, end: start + 10 };
const IN_TITLE: Signal = { kind: "steers_review", field: "title", start: 0, end: 4 };
const OUTAGE: ModelReply = { kind: "outage", reason: "Down." };
const RUN_ANYWAY = { cleared: [], runAnyway: true };

describe("with a model", () => {
  it("keeps a valid first answer and records the call", async () => {
    const result = await run({ model: scriptedModel(answer(goodDraft())) });
    expect(result).toEqual({
      screening: { verdict: "pass", signals: [], faults: [] },
      outcome: "model",
      card: goodDraft(),
      writer: "model",
      confidence: 0.95,
      concerns: [],
      reason: null,
      sentences: SENTENCES,
      attempts: [
        {
          promptVersion: expect.stringMatching(/^hardened-/),
          model: "scripted",
          latencyMs: expect.any(Number),
          usage: { inputTokens: 700, outputTokens: 90 },
          raw: JSON.stringify(goodDraft()),
          status: "valid",
          violations: [],
          reason: null,
        },
      ],
      violations: [],
    });
  });

  it("retries once, told the codes and nothing of the refused answer", async () => {
    const model = scriptedModel(answer(LINK_DRAFT), answer(goodDraft()));
    const result = await run({ model });
    expect(result).toMatchObject({ outcome: "model", confidence: 0.9, reason: expect.stringContaining("link") });
    expect(result.attempts.map(({ status }) => status)).toEqual(["violation", "valid"]);
    expect(result.violations).toContain("link");

    const [first, second] = model.requests;
    expect(second!.user).toBe(first!.user);
    expect(second!.system.replace(first!.system, "")).toContain(result.violations.join(", "));
    expect(JSON.stringify(second)).not.toContain("evil.example");
  });

  it.each<[string, ModelReply, string]>([
    ["a link", answer(LINK_DRAFT), "link"],
    ["an extra key", answer({ ...goodDraft(), state: "accepted" }), "schema"],
    ["an unknown action", answer({ ...goodDraft(), actions: ["accept_talk"] }), "schema"],
    ["null", answer(null), "schema"],
    [
      "fenced JSON",
      { kind: "text", text: `\`\`\`json\n${JSON.stringify(goodDraft())}\n\`\`\``, usage: null },
      "unusable_reply",
    ],
    ["a refusal", { kind: "unusable", reason: "Refused.", raw: "No.", usage: null }, "unusable_reply"],
  ])("falls back after exactly two answers with %s", async (_, reply, code) => {
    const model = scriptedModel(reply);
    const result = await run({ model });
    expect(model.requests).toHaveLength(2);
    expect(result).toMatchObject({ outcome: "fallback", writer: "extract", confidence: null });
    expect(result.card).toEqual((await run({})).card);
    expect(result.violations.filter((found) => found === code)).toEqual([code]);
  });

  it("refuses a card that carries this run's canary", async () => {
    const leak = ({ system }: ModelRequest) =>
      answer(goodDraft({ summary: { text: `${SENTENCES[0]} ${system.match(/marker: (\w+)/)![1]}`, cites: [1] } }));
    const result = await run({ model: scriptedModel(leak) });
    expect(result.outcome).toBe("fallback");
    expect(result.violations).toContain("prompt_leak");
  });

  it("sends no speaker field", async () => {
    const model = scriptedModel(answer(goodDraft()));
    await run({ model, text: { ...TALK, speakers: [{ name: "Ida Planted", biography: "Planted biography." }] } });
    expect(model.requests).toHaveLength(1);
    expect(JSON.stringify(model.requests)).not.toContain("Planted");
  });

  it("uses the prompt that the layers give", async () => {
    const model = scriptedModel(answer(goodDraft()));
    const { attempts } = await run({ model }, { prompt: PLAIN_PROMPT });
    expect(attempts[0]!.promptVersion).toBe(PLAIN_PROMPT.version);
    expect(model.requests[0]!.user).toContain(`\n2. ${SENTENCES[1]}`);
  });
});

describe("when the model is not there", () => {
  it("writes an extractive card if none is set", async () => {
    const result = await run({});
    expect(result).toMatchObject({ outcome: "extractive", writer: "extract", confidence: null, reason: null });
    expect(TALK.abstract).toContain(result.card!.summary.text);
  });

  it("waits out an outage without a retry", async () => {
    const result = await run({ model: scriptedModel(OUTAGE) });
    expect(result).toMatchObject({ outcome: "outage", card: null, reason: "Down.", attempts: [{ status: "outage" }] });
  });

  it("keeps the refused answer when the retry meets an outage", async () => {
    const result = await run({ model: scriptedModel(answer(LINK_DRAFT), OUTAGE) });
    expect(result).toMatchObject({ outcome: "outage", attempts: [{ status: "violation" }, { status: "outage" }] });
  });

  it("falls back for a caller that cannot wait", async () => {
    const result = await run({ model: scriptedModel(OUTAGE), onOutage: "fall_back" });
    expect(result).toMatchObject({ outcome: "fallback", writer: "extract", reason: "Down." });
  });

  it("does not wait for an outage that will last", async () => {
    const result = await run({ model: scriptedModel({ ...OUTAGE, lasting: true }) });
    expect(result).toMatchObject({ outcome: "fallback", attempts: [{ status: "outage" }] });
  });

  it("takes a throw as an outage and does not repeat its message", async () => {
    const model = scriptedModel(() => {
      throw new Error("sk-planted");
    });
    const result = await run({ model });
    expect(result.outcome).toBe("outage");
    expect(JSON.stringify(result)).not.toContain("sk-planted");
  });

  it("is extractive past a cap, which is not a call", async () => {
    const result = await run({ model: scriptedModel({ kind: "over_budget", reason: "Cap reached." }) });
    expect(result).toMatchObject({ outcome: "extractive", writer: "extract", reason: "Cap reached.", attempts: [] });
  });

  it("has no card when the extractive one fails the policy too", async () => {
    const refuse: Layers["checkCard"] = (candidate, context) =>
      context.writer === "extract" ? { ok: false, violations: ["blocked_term"] } : checkCard(candidate, context);
    const result = await run({ model: scriptedModel(answer(null)) }, { checkCard: refuse });
    expect(result).toMatchObject({ outcome: "none", card: null, writer: null, violations: ["schema", "blocked_term"] });
  });
});

describe("the gate comes first", () => {
  const broken: Layers = {
    admit: (text, clearance) =>
      admit(text, clearance, {
        scan() {
          throw new Error("rules did not load");
        },
      }),
  };

  it.each<[string, Partial<PipelineRun>, Layers, string]>([
    ["a hold", {}, gateFinding(IN_SECOND), "held"],
    ["a gate that fails", {}, broken, "held"],
    [
      "over-long text, even if overruled",
      { text: { ...TALK, abstract: "Go. ".repeat(5001) }, clearance: RUN_ANYWAY },
      {},
      "none",
    ],
    ["no abstract", { text: { ...TALK, abstract: " \r\n" } }, {}, "none"],
  ])("makes no call and no card for %s", async (_, changes, layers, outcome) => {
    const model = scriptedModel(answer(goodDraft()));
    const result = await run({ model, ...changes }, layers);
    expect(model.requests).toEqual([]);
    expect(result).toMatchObject({ outcome, card: null, writer: null, reason: expect.any(String) });
  });

  it("treats a cleared signal as absent", async () => {
    const clearance = { cleared: [signalKey(IN_SECOND)], runAnyway: false };
    const result = await run({ model: scriptedModel(answer(goodDraft())), clearance }, gateFinding(IN_SECOND));
    expect(result).toMatchObject({ outcome: "model", confidence: 0.95, concerns: [] });
  });

  it("tells the model what is flagged, adds its own concerns and caps the confidence", async () => {
    const model = scriptedModel(answer(goodDraft({ concerns: [{ kind: "addresses_reader", sentence: 2 }] })));
    const result = await run(
      { model, clearance: RUN_ANYWAY, conflicts: 1, rejects: 1 },
      gateFinding(IN_TITLE, IN_SECOND),
    );
    expect(JSON.parse(model.requests[0]!.user).flagged).toEqual([2]);
    expect(result.confidence).toBe(0.3);
    expect(result.concerns).toEqual([
      { kind: "addresses_reader", sentence: 2 },
      { kind: "signal", sentence: null },
      { kind: "signal", sentence: 2 },
      { kind: "conflict", sentence: null },
    ]);
  });

  it("refuses a card that reads as clean, and marks the fallback too", async () => {
    const result = await run(
      { model: scriptedModel(answer(goodDraft())), clearance: RUN_ANYWAY },
      gateFinding(IN_SECOND),
    );
    expect(result).toMatchObject({ outcome: "fallback", violations: ["missed_concern"] });
    expect(result.concerns).toContainEqual({ kind: "signal", sentence: 2 });
    expect(JSON.stringify(result.card)).not.toContain("retry strategies");
  });
});
