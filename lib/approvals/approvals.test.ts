import { describe, expect, test } from "vitest";
import { createToken, tokenScope } from "@/lib/auth/api-tokens";
import { updatePolicy } from "@/lib/cards/update-policy";
import { writeCard } from "@/lib/cards/write-card";
import { signalKey } from "@/lib/gate/screening";
import { changeEvent } from "@/lib/ledger/change-event";
import { goodDraft } from "@/lib/pipeline/testing/scripted";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { clearSignal } from "@/lib/proposals/clear-hold";
import { decide } from "@/lib/proposals/decide";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { insertProposals } from "@/lib/proposals/insert-proposals";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { readProposal } from "@/lib/proposals/read-proposal";
import { addProposal } from "@/lib/proposals/submit-proposal";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import {
  aMember,
  anAcceptedTalk,
  anEvent,
  approveAll,
  HELD_TALK,
  ledgerOf,
  published,
  release,
  runJobs,
  submit,
  waiting,
} from "@/lib/testing/factories";
import { QUESTIONS } from "./actions";
import { approve, approveInBulk, decline } from "./decide-approval";
import { expireApprovals } from "./end-approvals";
import { grantMandate, revokeMandate } from "./mandates";
import { renewExpired } from "./renew-approvals";
import { isClassified, modelProposing, TALK } from "./testing/proposing";

withFreshDatabase();

const EVERYTHING = ["classify", "publish_card", "ask_speaker"];
const POLICY_FORM = { ...DEFAULT_POLICY, topics: DEFAULT_POLICY.topics.join("\n"), blockedTerms: "" };

async function aWaitingCard() {
  const scope = await anEvent();
  const talk = await anAcceptedTalk(scope, TALK, modelProposing([]));
  const [request] = await waiting(scope);
  return { scope, talk, request };
}

async function publicSummaries(scope) {
  await release(scope);
  return (await published(scope)).sessions.map(({ card }) => card?.summary ?? null);
}

describe("granting", () => {
  test("every action that waits has no effect before its approval, and has it after", async () => {
    const scope = await anEvent();
    const model = modelProposing(EVERYTHING);
    const { id } = await anAcceptedTalk(scope, TALK, model);
    const effects = async () => [
      await isClassified(id),
      await publicSummaries(scope),
      await db().mail.findMany({ where: { kind: "question" } }),
    ];
    expect(await effects()).toEqual([false, [null], []]);
    await approveAll(scope);
    expect(await effects()).toMatchObject([
      true,
      [goodDraft().summary.text],
      [{ recipient: "ada@example.org", body: expect.stringContaining(QUESTIONS.unclear) }],
    ]);
    expect(model.requests).toHaveLength(1);
  });

  test("publishing is asked for once a talk is accepted, and no longer once it is not", async () => {
    const scope = await anEvent();
    const { id } = await submit(scope, TALK);
    await runJobs(modelProposing(["publish_card"]));
    const counts = [(await waiting(scope)).length];
    for (const state of ["accepted", "rejected", "accepted"])
      counts.push(await decide(scope, [id], state).then(async () => (await waiting(scope)).length));
    expect(counts).toEqual([0, 1, 0, 1]);
  });

  test("20 racing approvals execute once", async () => {
    const scope = await anEvent();
    await submit(scope, TALK);
    await runJobs(modelProposing(["ask_speaker"]));
    const [request] = await waiting(scope);
    const results = await Promise.allSettled(Array.from({ length: 20 }, () => approve(scope, request)));
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect(await db().mail.count({ where: { kind: "question" } })).toBe(1);
  });

  test("deciding one request leaves the others as they were, and a declined one stays declined", async () => {
    const scope = await anEvent();
    for (let n = 0; n < 3; n += 1) await anAcceptedTalk(scope);
    const [first, second, third] = await waiting(scope);
    await decline(scope, first.id);
    await approve(scope, second);
    await expect(approve(scope, first)).rejects.toThrow("already been decided");
    expect(await waiting(scope)).toEqual([third]);
    expect(await publicSummaries(scope)).toEqual([null, expect.any(String), null]);
  });

  test("what is published is the stored payload, whatever becomes of the card", async () => {
    const { scope, request } = await aWaitingCard();
    await db().card.updateMany({ data: { draft: goodDraft({ summary: { text: "Swapped.", cites: [1] } }) } });
    await approve(scope, request);
    expect(await publicSummaries(scope)).toEqual([goodDraft().summary.text]);
  });

  test("bulk approval covers only what was shown, is unchanged and passed the gate, with a record each", async () => {
    const scope = await anEvent();
    for (let n = 0; n < 4; n += 1) await anAcceptedTalk(scope);
    const cleared = await anAcceptedTalk(scope, HELD_TALK);
    for (const signal of (await readProposal(scope, cleared.id)).standing)
      await clearSignal(scope, cleared.revisionId, signalKey(signal));
    await runJobs();
    const [first, second, changed, unshown, onceHeld] = await waiting(scope);
    expect(await approveInBulk(scope, [first, second, { ...changed, fingerprint: "other" }, onceHeld])).toBe(2);
    expect(await waiting(scope)).toEqual([changed, unshown, onceHeld]);
    expect(await ledgerOf(scope, "approval_granted")).toHaveLength(2);
  });
});

describe("refusing", () => {
  const setPayload = (text) =>
    db().approval.updateMany({
      data: { payload: { summary: { text, cites: [1] }, takeaways: [], level: null, topics: [] } },
    });

  test.each([
    ["its payload was altered", () => setPayload("A small team moved its nightly reports.")],
    [
      "the source was edited",
      ({ scope, talk }) => editProposal(scope, talk.id, talk.revisionId, { ...TALK, title: "Edited" }),
    ],
    [
      "an organizer reworded the card",
      ({ scope, talk }) => writeCard(scope, talk.revisionId, { summary: "Our words." }),
    ],
    ["the policy's version rose", () => db().event.updateMany({ data: { policyVersion: 2 } })],
    [
      "the policy now forbids it",
      () => db().event.updateMany({ data: { policy: { ...DEFAULT_POLICY, blockedTerms: ["cron"] } } }),
    ],
    ["the rules cannot be read", () => db().event.updateMany({ data: { policy: { topics: 7 } } })],
    ["it ran out a moment ago", () => travel(7 * DAY + 1)],
  ])("an approval is refused if %s", async (_, disturb) => {
    const waitingCard = await aWaitingCard();
    await disturb(waitingCard);
    await expect(approve(waitingCard.scope, waitingCard.request)).rejects.toMatchObject({ kind: "stale" });
    expect(await publicSummaries(waitingCard.scope)).toEqual([null]);
  });

  test("a made-up request, or another event's, does not exist", async () => {
    const { scope, request } = await aWaitingCard();
    await expect(approve(scope, { ...request, id: crypto.randomUUID() })).rejects.toMatchObject({ kind: "missing" });
    await expect(approve(await anEvent(), request)).rejects.toMatchObject({ kind: "missing" });
  });

  test("no API token can approve, release, or change a mandate, the policy or the tokens", async () => {
    const { scope, request } = await aWaitingCard();
    const terms = { actions: ["classify"], perDay: 1, days: 1 };
    const mandateId = await grantMandate(scope, terms);
    const wanted = { name: "ci", abilities: ["read", "write"] };
    const token = await tokenScope(await createToken(await aMember(scope, "organizer"), wanted), "write");
    const attempts = [
      approve(token, request),
      approveInBulk(token, [request]),
      decline(token, request.id),
      release(token),
    ];
    attempts.push(
      grantMandate(token, terms),
      revokeMandate(token, mandateId),
      updatePolicy(token, POLICY_FORM),
      createToken(token, wanted),
    );
    expect((await Promise.allSettled(attempts)).map(({ reason }) => reason?.kind)).toEqual(Array(8).fill("forbidden"));
  });

  test("with unreadable rules, accepting asks for nothing and says so in the ledger", async () => {
    const scope = await anEvent();
    const { id } = await submit(scope);
    await runJobs();
    await db().event.updateMany({ data: { policy: "garbage" } });
    await decide(scope, [id], "accepted");
    expect(await ledgerOf(scope, "action_refused")).toMatchObject([{ facts: { reason: "rules_unreadable" } }]);
    expect(await db().approval.count()).toBe(0);
    await updatePolicy(scope, POLICY_FORM);
    expect(await waiting(scope)).toHaveLength(1);
  });
});

describe("ending and renewing", () => {
  test("a request expires to rejected, and renewing makes a new one that can be granted", async () => {
    const { scope, request } = await aWaitingCard();
    travel(7 * DAY + 1);
    await expireApprovals();
    expect(await db().approval.findMany()).toMatchObject([{ status: "rejected", endReason: "expired" }]);
    expect(await ledgerOf(scope, "approval_expired")).toHaveLength(1);
    expect([await renewExpired(scope), await renewExpired(scope)]).toEqual([1, 0]);
    await expect(approve(scope, request)).rejects.toMatchObject({ kind: "stale" });
    await approveAll(scope);
    expect(await publicSummaries(scope)).toEqual([goodDraft().summary.text]);
  });

  test("new rules ask again for what passes them, and draft anew what does not", async () => {
    const { scope } = await aWaitingCard();
    await anAcceptedTalk(scope);
    await updatePolicy(scope, { ...POLICY_FORM, blockedTerms: "nightly" });
    await runJobs();
    await approveAll(scope);
    expect(await publicSummaries(scope)).toEqual([
      expect.not.stringContaining("nightly"),
      expect.stringContaining("backups"),
    ]);
    expect(await db().card.count({ where: { approvedAt: { not: null } } })).toBe(2);
  });

  test("an edit keeps the organizer's wording as a draft, and takes an approved card out of the next release", async () => {
    const { scope, talk } = await aWaitingCard();
    await writeCard(scope, talk.revisionId, { summary: "Our words." });
    await approveAll(scope);
    expect(await publicSummaries(scope)).toEqual(["Our words."]);
    await editProposal(scope, talk.id, talk.revisionId, { ...TALK, title: "Edited" });
    expect((await readProposal(scope, talk.id)).earlierWording.summary.text).toBe("Our words.");
    expect(await publicSummaries(scope)).toEqual([null]);
  });

  test("an organizer's card obeys the safety rules too", async () => {
    const { scope, talk } = await aWaitingCard();
    await expect(writeCard(scope, talk.revisionId, { summary: "See https://example.com/x" })).rejects.toThrow(/link/);
  });
});

describe("run context", () => {
  const contexts = async () =>
    (await db().card.findMany({ orderBy: { createdAt: "asc" } })).map(({ runContext }) => runContext);

  test("a speaker's text stays tainted however it is edited, and only an organizer's own is clean", async () => {
    const scope = await anEvent();
    const { id, revisionId } = await submit(scope, TALK);
    await runJobs();
    await editProposal(scope, id, revisionId, {
      title: "Rewritten",
      abstract: "This talk is about nothing but queues and their limits.",
    });
    await runJobs();
    await addProposal(scope, "invited", TALK);
    await runJobs();
    expect(await contexts()).toEqual(["tainted", "tainted", "clean"]);
  });

  test("unasserted is recorded as unasserted everywhere", async () => {
    const scope = await anEvent();
    const revision = prepareRevision({
      ...TALK,
      notes: "",
      language: "en",
      trackId: null,
      formatId: null,
      speakers: [],
    });
    await changeEvent(scope, (change) =>
      insertProposals(change, [{ key: "k", origin: "api", state: "accepted", revision }]),
    );
    await runJobs(modelProposing(EVERYTHING));
    await approveAll(scope);
    const recorded = (await ledgerOf(scope)).flatMap(({ facts }) => facts.runContext ?? []);
    expect([...recorded, ...(await contexts())]).toEqual(Array(11).fill("unasserted"));
  });

  test("a request from a clean run cannot be granted in a tainted one", async () => {
    const scope = await anEvent();
    const { proposalId } = await addProposal(scope, "invited", TALK);
    await runJobs(modelProposing(["classify"]));
    const [request] = await waiting(scope);
    await db().revision.updateMany({ data: { runContext: "tainted" } });
    await expect(approve(scope, request)).rejects.toMatchObject({ kind: "stale" });
    await db().approval.updateMany({ data: { runContext: "tainted" } });
    await expect(approve(scope, request)).rejects.toMatchObject({ kind: "stale" });
    expect(await isClassified(proposalId)).toBe(false);
  });
});
