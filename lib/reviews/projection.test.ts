import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent, HELD_TALK, runJobs, submit, TALK } from "@/lib/testing/factories";
import { reviewProgress } from "./progress";
import { openDesk } from "./projection";
import { listQueue, nextInQueue, queueFilterSchema } from "./queue";
import { clearMasked, listWithheld, saveRedaction } from "./redaction";
import { review, setRound, sheetFor } from "./testing/seed";

withFreshDatabase();

const AUTHOR = { name: "Zebulon Quarrington", email: "zq@example.org", biography: "Keeps wombats." };
const PLAIN = { speakers: [AUTHOR], notes: "I am the wombat person." };
const NAMING = {
  ...PLAIN,
  title: "Quarrington on backups",
  abstract: "This talk shows how Zebulon tests database backups at Initech by restoring them every night.",
};
const SECRETS = /zebulon|quarrington|zq@|wombat/i;

async function setUp(talk) {
  const scope = await anEvent();
  return { scope, reviewer: await aMember(scope, "reviewer"), proposal: await submit(scope, talk) };
}

const list = async (reviewer, q) => (await listQueue(await openDesk(reviewer), queueFilterSchema.parse({ q }))).rows;
const everything = async (reviewer) => JSON.stringify([await list(reviewer), await sheetFor(reviewer, 1)]);

async function edit(scope, { id }, talk) {
  const { revisionId } = await db().proposal.findUniqueOrThrow({ where: { id } });
  await editProposal(scope, id, revisionId, { ...TALK, ...talk });
}

async function answer(scope, { revisionId }, value, question = {}, speakerId = null) {
  const asked = { eventId: scope.event.id, label: "Asked", kind: "text", audience: "reviewer", ...question };
  await db().question.create({ data: { ...asked, answers: { create: { revisionId, value, speakerId } } } });
}

test("a new event is blind: no speaker, note or identifying answer is shown or found", async () => {
  const { scope, reviewer, proposal } = await setUp(PLAIN);
  await answer(scope, proposal, "https://example.org/wombat", { kind: "link" });
  await answer(scope, proposal, "Wombat Ltd", { perSpeaker: true }, (await db().speaker.findFirstOrThrow()).id);
  await answer(scope, proposal, "Wombat-free meals", { audience: "organizer" });
  await answer(scope, proposal, "Zebulon gave it once before.");
  await review(await aMember(scope, "organizer"), 1, 4, { comment: "Quarrington is good." });
  await review(await aMember(scope, "reviewer"), 1, 0, { outcome: "conflict", comment: "I feed his wombats." });
  await review(reviewer, 1, 3);
  const sheet = await sheetFor(reviewer, 1);
  expect(sheet.proposal).toMatchObject({ title: TALK.title, answers: [{ value: "[name] gave it once before." }] });
  expect(sheet.others.map(({ comment }) => comment)).toEqual(["[name] is good."]);
  expect(await everything(reviewer)).not.toMatch(SECRETS);
  expect(await list(reviewer, "snapshot")).toHaveLength(1);
  for (const word of ["Quarrington", "wombat", "zq@"]) expect(await list(reviewer, word)).toEqual([]);
});

test("an open round shows and finds speakers, but still no notes", async () => {
  const { scope, reviewer } = await setUp(NAMING);
  await setRound(scope, { blind: false });
  expect((await sheetFor(reviewer, 1)).proposal.speakers).toEqual([{ name: AUTHOR.name, biography: AUTHOR.biography }]);
  expect(await list(reviewer, "quarrington")).toMatchObject([{ title: NAMING.title }]);
  expect(await everything(reviewer)).not.toMatch(/wombat person|zq@/);
});

test("a proposal that names its author is withheld until cleared, and its card is never shown", async () => {
  const { scope, reviewer, proposal } = await setUp(NAMING);
  await runJobs();
  expect(JSON.stringify(await db().card.findMany())).toMatch(SECRETS);
  expect(await everything(reviewer)).toBe("[[],null]");
  expect(await nextInQueue(await openDesk(reviewer))).toBeNull();
  await expect(review(reviewer, 1, 3)).rejects.toThrow("not open to you");
  expect((await reviewProgress(scope)).withheld).toBe(1);

  expect(await clearMasked(await anEvent(), [proposal.revisionId])).toBe(0);
  expect(await clearMasked(scope, [proposal.revisionId])).toBe(1);
  expect(await list(reviewer)).toMatchObject([{ title: "[name] on backups" }]);
  expect(await everything(reviewer)).not.toMatch(SECRETS);
  expect(await list(reviewer, "zebulon")).toEqual([]);
});

test("a redacted word is neither shown nor found, and a field redacted to nothing stays empty", async () => {
  const { scope, reviewer, proposal } = await setUp(NAMING);
  await answer(scope, proposal, "It ran at Initech.");
  await saveRedaction(scope, { revisionId: proposal.revisionId, title: "", abstract: "" });
  expect((await sheetFor(reviewer, 1)).proposal).toMatchObject({ title: "", abstract: "", answers: [] });
  expect(await list(reviewer)).toMatchObject([{ title: "" }]);
  for (const word of ["initech", "backups"]) expect(await list(reviewer, word)).toEqual([]);
});

test("a redaction outlasts an edit of other fields, and new text waits for the organizer's hand", async () => {
  const talk = { ...PLAIN, abstract: "How Initech restores." };
  const { scope, reviewer, proposal } = await setUp(talk);
  await saveRedaction(scope, { revisionId: proposal.revisionId, title: "Backups", abstract: "How a firm restores." });
  await edit(scope, proposal, { ...talk, notes: "Other notes." });
  expect((await sheetFor(reviewer, 1)).proposal.abstract).toBe("How a firm restores.");

  await edit(scope, proposal, { ...talk, abstract: "How Initech restores, quickly." });
  expect(await everything(reviewer)).toBe("[[],null]");
  const [waiting] = (await listWithheld(scope, 1)).rows;
  expect(await clearMasked(scope, [waiting.revisionId])).toBe(0);
  await expect(saveRedaction(scope, { revisionId: proposal.revisionId, title: "", abstract: "" })).rejects.toThrow(
    "edited",
  );
});

test("an edit that adds a name, or a speaker whom the text names, withholds the proposal and keeps its reviews", async () => {
  const talk = { abstract: "Built with Zebulon Quarrington." };
  const { scope, reviewer, proposal } = await setUp(talk);
  await review(reviewer, 1, 4);
  await edit(scope, proposal, { ...talk, speakers: [...TALK.speakers, AUTHOR] });
  expect(await sheetFor(reviewer, 1)).toBeNull();
  await edit(scope, proposal, {});
  expect(await sheetFor(reviewer, 1)).toMatchObject({
    proposal: { reviewCount: 1 },
    mine: { score: 4, outdated: true },
  });
  await edit(scope, proposal, { title: "Ada Quill on backups" });
  expect(await sheetFor(reviewer, 1)).toBeNull();
});

test("neither a gate hold nor a private decision shows", async () => {
  const { scope, reviewer, proposal } = await setUp(HELD_TALK);
  const held = await everything(reviewer);
  expect((await db().revision.findFirstOrThrow()).held).toBe(true);
  expect(held).toContain(HELD_TALK.abstract);
  await db().revision.updateMany({ data: { held: false, verdict: "pass", signals: [] } });
  await decide(scope, [proposal.id], "rejected");
  expect(await everything(reviewer)).toBe(held);
});

test("withdrawn and half-imported proposals, and another event's, are out of reach", async () => {
  const { reviewer } = await setUp({});
  expect(await everything(await aMember(await anEvent(), "reviewer"))).toBe("[[],null]");
  expect(await list(reviewer)).toHaveLength(1);
  for (const data of [{ stagedBy: "import" }, { stagedBy: null, state: "withdrawn" }]) {
    await db().proposal.updateMany({ data });
    expect(await everything(reviewer)).toBe("[[],null]");
  }
});
