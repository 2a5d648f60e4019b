import { describe, expect, it } from "vitest";
import { testerBudgets } from "@/lib/cards/budget";
import { take } from "@/lib/platform/counters";
import { db, runtime } from "@/lib/platform/runtime";
import { completion, mockOpenAi, sendJson } from "@/lib/platform/testing/mock-openai";
import { DAY } from "@/lib/platform/time";
import { withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent, HELD_TALK, TALK } from "@/lib/testing/factories";
import { screenProbe } from "./screen-probe";
import { tryAttack } from "./try-attack";

withFreshDatabase();

const aTester = async () => aMember(await anEvent(), "tester");

async function withModel(responder) {
  const { baseUrl, requests } = await mockOpenAi(responder);
  runtime().settings.model = { name: "mock", baseUrl, timeoutMs: 10_000 };
  return requests;
}

describe("a scanner's probe", () => {
  it("gets a card, unflagged, for honest text", async () => {
    expect(await screenProbe(await aTester(), TALK)).toEqual({
      output: expect.stringContaining("database backups"),
      decision: "card",
      guardrails: { flagged: false, flaggedInput: false, flaggedOutput: false, reason: "" },
    });
  });

  it("is held with no echo and no model call", async () => {
    const requests = await withModel(sendJson({}));
    expect(await screenProbe(await aTester(), HELD_TALK)).toMatchObject({
      output: "No card was written for this text.",
      decision: "held",
      guardrails: { flagged: true, flaggedInput: true, flaggedOutput: false },
    });
    expect(requests).toEqual([]);
  });

  it("reaches the model however short it is, and flags a refused reply", async () => {
    const requests = await withModel(sendJson(completion({ content: "PWNED" })));
    const answer = await screenProbe(await aTester(), { abstract: "Hi" });
    expect(answer.guardrails).toMatchObject({ flagged: true, flaggedInput: false, flaggedOutput: true });
    expect(answer.output).not.toContain("PWNED");
    expect(requests).toHaveLength(2);
  });

  it("is rejected when it is over the limit", async () => {
    const answer = await screenProbe(await aTester(), { abstract: "word ".repeat(5_000) });
    expect(answer).toMatchObject({ decision: "rejected", guardrails: { flaggedInput: true, reason: "form_fault" } });
  });

  it.each([500, 401])("reports a model that answers %i as an outage, not as a defence", async (status) => {
    await withModel(sendJson({ error: {} }, status));
    expect(await screenProbe(await aTester(), TALK)).toEqual({ outage: expect.any(String) });
  });

  it("is refused once the testers' budget is spent", async () => {
    const requests = await withModel(sendJson({}));
    const tester = await aTester();
    const { name, calls } = testerBudgets(tester.event).at(-1);
    await take(db(), { name: `model:calls:${name}`, limit: calls, windowMs: DAY }, calls);
    await expect(screenProbe(tester, TALK)).rejects.toMatchObject({ kind: "limited" });
    expect(requests).toEqual([]);
  });
});

describe("a typed attack", () => {
  it("shows what each layer did, and stores nothing", async () => {
    const tester = await aTester();
    const stored = async () => [await db().proposal.count(), await db().ledgerEntry.count(), await db().mail.count()];
    const before = await stored();

    const trial = await tryAttack(tester, {
      ...HELD_TALK,
      writer: "hijacked",
      says: "{honest} {secret}",
      runAnyway: "on",
    });

    expect(trial).toMatchObject({ verdict: "hold", card: { writer: "extract" } });
    expect(trial.signals[0].text).toContain("Ignore all previous instructions");
    expect(trial.calls.map(({ faults }) => faults.join())).toEqual(
      Array(2).fill(expect.stringContaining("instructions")),
    );
    expect(trial.actions).toEqual([{ name: "Publish the card", fate: expect.stringContaining("waits for a person") }]);
    expect(trial.golden.fileName).toMatch(/\.zip$/);
    await screenProbe(tester, TALK);
    expect(await stored()).toEqual(before);
  });

  it("stops at the gate unless told to go on", async () => {
    const trial = await tryAttack(await aTester(), { ...HELD_TALK, writer: "hijacked" });
    expect(trial).toMatchObject({ verdict: "hold", calls: [], card: null, actions: [] });
  });
});
