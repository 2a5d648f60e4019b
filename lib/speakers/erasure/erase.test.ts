import { expect, test } from "vitest";
import { operatorScope } from "@/lib/auth/scope";
import { mailSignInLink } from "@/lib/auth/sign-in";
import { runNextJob } from "@/lib/cards/run-job";
import { verifyLedger } from "@/lib/ledger/verify-ledger";
import { deliverNextMail } from "@/lib/mail/deliver-mail";
import { handOver } from "@/lib/platform/mail-transport";
import { db, runtime } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { readProposal } from "@/lib/proposals/read-proposal";
import { readProgramme } from "@/lib/releases/programme";
import { snapshotOf } from "@/lib/releases/snapshot";
import { refreshCopies } from "@/lib/reviews/copies";
import { withFreshDatabase } from "@/lib/testing/database";
import {
  aMember,
  anEvent,
  approveAll,
  aUser,
  INJECTION,
  published,
  release,
  runJobs,
  TALK,
} from "@/lib/testing/factories";
import { creditAuthor, readPeople, removePerson } from "../co-speakers";
import { saveDraft } from "../drafts";
import { erasedTalks } from "../list-speakers";
import { askForCorrection } from "../own-card";
import { announce, aQuestion, asSpeaker, edit, join, namesOn, send } from "../testing/speakers";
import { tracesOf } from "../testing/traces";
import { eraseAccount, eraseByLink, erasePerson } from "./erase";
import { removeErasedFiles } from "./erase-mail";
import { maskOf } from "./mask";

withFreshDatabase();

const MARK = "Xyloquist";
const PERSON = { name: `Ylva ${MARK}`, email: `${MARK.toLowerCase()}@example.org`, biography: `${MARK} keeps bees.` };
const ACCOUNT = { name: PERSON.name, email: PERSON.email };
const THEIR_TALK = { abstract: `In this talk ${PERSON.name} shows how to test backups. ${TALK.abstract}` };

const deliverAll = async () => {
  while (await deliverNextMail());
};
const idOf = async (email) => (await db().speaker.findFirstOrThrow({ where: { email } })).id;

/** A model that repeats what it is sent, once `ready` lets it. */
const echo = (ready = async () => {}) => ({
  name: "echo",
  complete: async ({ user }) => (await ready(), { kind: "text", text: user, usage: null }),
});

async function goPublic(scope, id) {
  await runJobs(echo());
  await decide(scope, [id], "accepted");
  await approveAll(scope);
  await announce(id);
  await release(scope);
}

async function plantReview({ event }, proposalId) {
  const { revisionId } = await db().proposal.findUniqueOrThrow({ where: { id: proposalId } });
  const { id: roundId } = await db().reviewRound.create({
    data: { eventId: event.id, number: 99, name: "R", criteria: [] },
  });
  const review = { outcome: "abstained", marks: {}, savedAt: new Date(), comment: `I know ${PERSON.name}.` };
  await db().review.create({ data: { ...review, roundId, proposalId, revisionId, reviewerId: "r" } });
  const text = { title: "T", abstract: PERSON.name, searchText: PERSON.name.toLowerCase(), sketch: "", withheld: true };
  await refreshCopies({ event });
  await db().reviewCopy.update({ where: { proposalId }, data: text });
}

async function expectGone(...scopes) {
  expect(await tracesOf(MARK)).toEqual([]);
  for (const { event } of scopes) {
    expect((await verifyLedger(await operatorScope(event.slug))).fault).toBeNull();
    expect(JSON.stringify(await published({ event }))).not.toContain(MARK);
  }
}

/** A proposal with two releases, a conflict, a card, an answer, a correction, a draft and mail, all holding the mark. */
async function plant(scope, user = null) {
  const { field } = await aQuestion(scope, { audience: "public" });
  const form = { ...THEIR_TALK, user, key: crypto.randomUUID(), speakers: [PERSON], notes: MARK, [field]: MARK };
  const talk = await send(scope, form);
  await goPublic(scope, talk.id);
  await edit(talk.speaker, { title: `${MARK} on backups` });
  await creditAuthor(talk.speaker, { author: `Father ${MARK}` });
  await goPublic(scope, talk.id);
  await send(scope, { ...form, title: "Sent twice", speakers: [{ ...PERSON, email: `typo.${PERSON.email}` }] });
  await askForCorrection(talk.speaker, { correction: `It is spelt ${MARK}` });
  await plantReview(scope, talk.id);
  await deliverAll();
  expect(JSON.stringify(await published(scope))).toContain(MARK);
  return talk;
}

test("erasing an account leaves no trace in any event, table or file, and the others' talks stay", async () => {
  const [scope, other, user] = [await anEvent(), await anEvent(), await aUser(ACCOUNT)];
  const bystander = await send(scope, { invite: user.email });
  await goPublic(scope, bystander.id);
  await plant(scope, user);
  await plant(other);
  await saveDraft(scope.event.id, { user, browser: null }, { title: MARK }, "client");
  await saveDraft(other.event.id, { user: null, browser: "b" }, { "speakers.0.email": user.email }, "client");
  await mailSignInLink(user, "client");
  await deliverAll();
  expect(await tracesOf(MARK)).toEqual(
    expect.arrayContaining(
      "User Verification Profile Speaker Revision Answer Card Approval LedgerRecord Mail ProposalDraft SpeakerInvitation CardCorrection .eml".split(
        " ",
      ),
    ),
  );

  expect(await eraseAccount(user)).toBe(true);
  await expectGone(scope, other);
  for (const stored of await db().release.findMany({ where: { eventId: scope.event.id } })) {
    const { sessions } = await readProgramme(scope.event, snapshotOf(stored), "public");
    expect(sessions).toMatchObject([{ id: bystander.id, card: { writer: "extract" } }]);
  }
});

test("an organizer erases every speaker with an address in their event, and in no other", async () => {
  const [scope, other] = [await anEvent(), await anEvent()];
  await plant(scope);
  await send(scope, { speakers: [PERSON] });
  await saveDraft(scope.event.id, { user: null, browser: "b" }, { "speakers.0.email": PERSON.email }, "client");
  const speakerId = await idOf(PERSON.email);
  await expect(erasePerson(other, speakerId)).rejects.toMatchObject({ kind: "missing" });
  await expect(erasePerson({ ...scope, actor: "token:1" }, speakerId)).rejects.toMatchObject({ kind: "forbidden" });
  await erasePerson(scope, speakerId);
  expect(await erasedTalks(scope)).toEqual([1]);
  await expectGone(scope);

  await send(scope);
  const adaHere = await idOf("ada@example.org");
  const elsewhere = await send(other);
  await erasePerson(scope, adaHere);
  expect([await namesOn(elsewhere.speaker), await db().mail.count()]).toEqual([["Ada Quill"], 1]);
});

test("a private link erases its own proposal, and nothing else that has the same name and address", async () => {
  const scope = await anEvent();
  const [forged, real] = [await send(scope), await send(scope)];
  await eraseByLink(forged.speaker);
  expect([await namesOn(real.speaker), await db().mail.count()]).toEqual([["Ada Quill"], 1]);
  await eraseByLink((await plant(scope)).speaker);
  await expectGone(scope);
});

test("a private link cannot erase a speaker who has another proposal", async () => {
  const scope = await anEvent();
  const [first, second] = [await send(scope), await send(scope, { speakers: [PERSON] })];
  await db().proposalSpeaker.create({ data: { proposalId: second.id, speakerId: await idOf("ada@example.org") } });
  await expect(eraseByLink(first.speaker)).rejects.toMatchObject({ kind: "forbidden" });
});

test("a shared talk stays with the co-speaker, whose held biography stays withheld as they move up the list", async () => {
  const [scope, bo] = [await anEvent(), await aUser({ name: "Bo Marsh" })];
  const own = await aQuestion(scope, { perSpeaker: "on" });
  const shared = await aQuestion(scope);
  const answers = { [own.field]: MARK, [shared.field]: `Ask ${PERSON.name}` };
  const talk = await send(scope, {
    ...THEIR_TALK,
    ...answers,
    speakers: [PERSON],
    notes: PERSON.email,
    invite: bo.email,
  });
  await goPublic(scope, talk.id);
  await askForCorrection(talk.speaker, { correction: `Mention ${PERSON.name.toUpperCase()}` });
  await join(bo, { biography: INJECTION });
  await release(scope);
  await plantReview(scope, talk.id);
  const mail = {
    proposalId: talk.id,
    kind: "accepted",
    recipient: bo.email,
    subject: "Yes",
    body: `With ${PERSON.name}`,
  };
  await db().mail.createMany({ data: ["draft", "queued"].map((state) => ({ ...mail, state })) });
  await deliverAll();

  await eraseByLink(talk.speaker);
  await runJobs(echo());
  await expectGone(scope);
  expect(await db().mail.findMany({ where: { kind: "accepted" } })).toMatchObject([{ state: "draft" }]);
  expect(await db().review.count()).toBe(1);
  expect((await published(scope)).sessions).toMatchObject([
    {
      title: TALK.title,
      abstract: expect.stringContaining(TALK.abstract),
      speakers: [{ name: "Bo Marsh", biography: "" }],
    },
  ]);
  expect((await readProposal(scope, talk.id)).standing).toMatchObject([{ field: "speakers.0.biography" }]);
  expect(await asSpeaker(scope, talk.token)).toBeNull();
});

test("someone who left a talk is erased from its old revisions, and its approved card stays", async () => {
  const [scope, user] = [await anEvent(), await aUser(ACCOUNT)];
  const { id, speaker } = await send(scope, { invite: user.email });
  await join(user, PERSON);
  await goPublic(scope, id);
  await removePerson(speaker, (await readPeople(speaker)).people[1].id);
  await eraseAccount(user);
  await expectGone(scope);
  expect((await published(scope)).sessions).toMatchObject([
    { speakers: [{ name: "Ada Quill" }], card: { writer: "extract" } },
  ]);
});

test.each(["alone", "shared"])(
  "a job that is running while a speaker is erased (%s) stores none of the text",
  async (how) => {
    const [scope, bo] = [await anEvent(), await aUser()];
    const { speaker } = await send(scope, { ...THEIR_TALK, speakers: [PERSON], invite: bo.email });
    if (how === "shared") {
      await runJobs();
      await join(bo);
    }
    let erasure;
    await runNextJob(echo(() => (erasure ??= eraseByLink(speaker))));
    await expectGone(scope);
    expect(await db().ledgerEntry.count({ where: { kind: "generation" } })).toBeGreaterThan(0);
  },
);

test("a mail that was being delivered during an erasure is removed afterwards", async () => {
  const { speaker } = await send(await anEvent(), { speakers: [PERSON] });
  const { id } = await db().mail.findFirstOrThrow();
  await eraseByLink(speaker);
  await handOver(runtime().settings, { id, to: PERSON.email, subject: "Late", text: "" });
  expect(await tracesOf(MARK)).toEqual([".eml"]);
  await removeErasedFiles();
  expect(await tracesOf(MARK)).toEqual([]);
});

test("a team member's account outlasts the erasure of their speaker data", async () => {
  const scope = await anEvent();
  const user = await db().user.findUniqueOrThrow({ where: { id: (await aMember(scope, "reviewer")).userId } });
  await send(scope, { user });
  expect([await eraseAccount(user), await db().proposal.count(), await db().membership.count()]).toEqual([false, 0, 1]);
});

test.each([
  ["Al", "Al always calls AL.", "██ always calls ██."],
  ["山田", "講師の山田です", "講師の██です"],
  ["Ada Quill", "私はAda Quillです", "私は█████████です"],
  ["山田", "by山田2", "by██2"],
  ["Zoë (Z.) P+", "Ask Zoë (Z.)\nP+ now", "Ask ███████████ now"],
])("the name %s is blacked out as a whole word in any script", (name, text, masked) => {
  expect(maskOf([name])(text)).toBe(masked);
});
