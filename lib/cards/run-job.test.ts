import { describe, expect, test, vi } from "vitest";
import { signalKey } from "@/lib/gate/screening";
import { answer, goodDraft, LINK_DRAFT, scriptedModel, TALK } from "@/lib/pipeline/testing/scripted";
import { db, runtime } from "@/lib/platform/runtime";
import { DAY, MINUTE } from "@/lib/platform/time";
import { clearSignal, requestRun } from "@/lib/proposals/clear-hold";
import { decide } from "@/lib/proposals/decide";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { readProposal } from "@/lib/proposals/read-proposal";
import { addProposal } from "@/lib/proposals/submit-proposal";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, INJECTION, ledgerOf, published, release, runJobs, submit } from "@/lib/testing/factories";
import { LEASE_MS, leaseNextJob } from "./jobs";
import { runNextJob } from "./run-job";
import { writeCard } from "./write-card";

const gate = vi.hoisted(() => ({ broken: false }));
vi.mock("@/lib/gate/scan", async (original) => {
  const real = await original();
  return { ...real, scan: (text) => (gate.broken ? JSON.parse("broken rules") : real.scan(text)) };
});

withFreshDatabase();

const HELD = { ...TALK, abstract: `${TALK.abstract} ${INJECTION}` };
const goodModel = () => scriptedModel(answer(goodDraft()));

/** A model that lets something else happen while it thinks. */
const slowModel = (meanwhile) => ({ name: "slow", complete: async () => (await meanwhile(), answer(goodDraft())) });

async function publicSession(scope, id) {
  await decide(scope, [id], "accepted");
  await release(scope);
  return (await published(scope)).sessions[0];
}

describe("the input gate", () => {
  test("a held proposal causes no model call, until its signals are cleared", async () => {
    const scope = await anEvent();
    const model = goodModel();
    const { id, revisionId } = await submit(scope, HELD);
    await requestRun(scope, revisionId, false);
    await runJobs(model);
    expect(model.requests).toEqual([]);
    expect(await publicSession(scope, id)).toMatchObject({ abstract: "", card: null });

    for (const signal of (await readProposal(scope, id)).standing)
      await clearSignal(scope, revisionId, signalKey(signal));
    await runJobs(model);
    expect((await readProposal(scope, id)).card).toMatchObject({ writer: "model", concerns: [] });
  });

  test("clearing a signal holds for that revision alone", async () => {
    const scope = await anEvent();
    const { id, revisionId } = await submit(scope, HELD);
    for (const signal of (await readProposal(scope, id)).standing)
      await clearSignal(scope, revisionId, signalKey(signal));
    await editProposal(scope, id, revisionId, { ...HELD, title: "Another title" });
    expect((await readProposal(scope, id)).standing).not.toEqual([]);
  });

  test("run anyway gives a card that says so, with its confidence capped", async () => {
    const scope = await anEvent();
    const { id, revisionId } = await submit(scope, HELD);
    await requestRun(scope, revisionId, true);
    await runJobs(scriptedModel(answer(goodDraft({ concerns: [{ kind: "addresses_reader", sentence: 4 }] }))));
    const { card, standing } = await readProposal(scope, id);
    expect(card.concerns).toContainEqual({ kind: "signal", sentence: 4 });
    expect(card.confidence).toBeCloseTo(1 - 0.2 * standing.length);
  });

  test("a gate that throws stores the proposal, publishes none of it, and can be asked again", async () => {
    const scope = await anEvent();
    const model = goodModel();
    gate.broken = true;
    const { id, revisionId } = await submit(scope, TALK).finally(() => (gate.broken = false));
    await runJobs(model);
    expect(model.requests).toEqual([]);
    expect(await readProposal(scope, id)).toMatchObject({ current: TALK, standing: [{ kind: "not_checked" }] });
    expect(JSON.stringify(await publicSession(scope, id))).not.toMatch(/cron|Ada/);

    await requestRun(scope, revisionId, false);
    await runJobs(model);
    expect(await readProposal(scope, id)).toMatchObject({ standing: [], card: { writer: "model" } });
  });
});

describe("a failing model", () => {
  test.each([
    ["refuses", { kind: "unusable", reason: "The model refused.", raw: "no", usage: null }, "unusable"],
    ["talks nonsense", { kind: "text", text: "\0 \ud800 banana", usage: null }, "unusable"],
    ["adds a link", answer(LINK_DRAFT), "violation"],
  ])("one that %s gets one retry, then the marked extractive card", async (_, reply, status) => {
    const scope = await anEvent();
    const { id } = await submit(scope, TALK);
    await runJobs(scriptedModel(reply));
    expect(await readProposal(scope, id)).toMatchObject({
      progress: "needs_review",
      reason: expect.any(String),
      rejects: 2,
      card: { writer: "extract", confidence: null },
    });
    const generations = await ledgerOf(scope, "generation");
    expect(generations.map(({ facts, record }) => [facts.status, JSON.parse(record.body).raw])).toEqual(
      Array(2).fill([status, reply.text ?? reply.raw]),
    );
    expect((await publicSession(scope, id)).card).toBeNull();
  });

  test("an outage is retried later, and the fifth gives the extractive card", async () => {
    const scope = await anEvent();
    const model = scriptedModel({ kind: "outage", reason: "The model did not answer in time." });
    const { id } = await submit(scope, TALK);
    for (let outages = 1; outages < 5; outages += 1) {
      await runJobs(model);
      expect(model.requests).toHaveLength(outages);
      expect(await readProposal(scope, id)).toMatchObject({
        progress: "delayed",
        card: null,
        reason: expect.stringContaining("in time"),
      });
      travel(6 * MINUTE);
    }
    await runJobs(model);
    expect(await readProposal(scope, id)).toMatchObject({ progress: "needs_review", card: { writer: "extract" } });
  });
});

describe("leases", () => {
  test("a job whose process died is taken up again, and one that keeps dying does without the model", async () => {
    const scope = await anEvent();
    const model = goodModel();
    const { id } = await submit(scope, TALK);
    for (let deaths = 0; deaths < 5; deaths += 1) {
      expect(await leaseNextJob()).toMatchObject({ attempt: deaths + 1 });
      expect(await runNextJob(model)).toBe(false);
      travel(LEASE_MS + 1);
    }
    await runJobs(model);
    expect(model.requests).toEqual([]);
    expect(await readProposal(scope, id)).toMatchObject({
      progress: "needs_review",
      reason: expect.stringContaining("interrupted"),
    });
  });

  test("a run that lost its lease records its call but stores no card", async () => {
    const scope = await anEvent();
    await submit(scope, TALK);
    await runNextJob(slowModel(async () => (travel(LEASE_MS + 1), runNextJob(null))));
    expect((await db().card.findMany()).map(({ writer }) => writer)).toEqual(["extract"]);
    expect(await ledgerOf(scope, "generation")).toHaveLength(1);
  });

  test("a run stores no card for a revision that was edited meanwhile", async () => {
    const scope = await anEvent();
    const { id, revisionId } = await submit(scope, TALK);
    await runNextJob(slowModel(() => editProposal(scope, id, revisionId, { ...TALK, title: "Edited" })));
    expect(await db().card.count()).toBe(0);
  });

  test("a run does not replace a card that an organizer wrote meanwhile", async () => {
    const scope = await anEvent();
    const { id, revisionId } = await submit(scope, TALK);
    await runJobs(slowModel(() => writeCard(scope, revisionId, { summary: "Our own words." })));
    expect((await readProposal(scope, id)).card.content.summary.text).toBe("Our own words.");
  });
});

describe("budgets", () => {
  const writers = async () => (await db().card.findMany()).map(({ writer }) => writer).sort();

  test("strangers get a quarter of the event's calls, under a race too, and the rest stays for others", async () => {
    const scope = await anEvent();
    await db().event.updateMany({ data: { dailyCalls: 8 } });
    const model = goodModel();
    for (let n = 0; n < 5; n += 1) await submit(scope, TALK);
    await Promise.all(Array.from({ length: 5 }, () => runJobs(model)));
    expect(await writers()).toEqual(["extract", "extract", "extract", "model", "model"]);
    expect(await db().job.count({ where: { reason: { contains: "unverified submitters" } } })).toBe(3);
    await addProposal(scope, "invited", TALK);
    await runJobs(model);
    expect(model.requests).toHaveLength(3);
  });

  test("a retry counts as a call, and the cap starts again the next day", async () => {
    const scope = await anEvent();
    runtime().settings.dailyCalls = 1;
    const model = scriptedModel(answer(LINK_DRAFT), answer(goodDraft()));
    const { revisionId } = await submit(scope, TALK);
    await runJobs(model);
    expect([model.requests.length, await writers()]).toEqual([1, ["extract"]]);
    travel(DAY);
    await requestRun(scope, revisionId, false);
    await runJobs(model);
    expect(await writers()).toEqual(["extract", "model"]);
  });

  test("tokens are reserved before the call, and what was not used is given back", async () => {
    const scope = await anEvent();
    const model = goodModel();
    runtime().settings.dailyTokens = 1_000;
    await submit(scope, TALK);
    await runJobs(model);
    expect(model.requests).toEqual([]);
    runtime().settings.dailyTokens = 100_000;
    await submit(scope, TALK);
    await runJobs(model);
    expect(await db().counter.findFirst({ where: { key: { startsWith: "model:tokens:installation" } } })).toMatchObject(
      { used: 790 },
    );
  });
});
