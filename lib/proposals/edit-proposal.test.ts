import { describe, expect, test } from "vitest";
import { RATE_LIMITS } from "@/lib/auth/rate-limit";
import { writeCard } from "@/lib/cards/write-card";
import { readChoices } from "@/lib/events/read-event";
import { signalKey } from "@/lib/gate/screening";
import { db } from "@/lib/platform/runtime";
import { removePerson } from "@/lib/speakers/co-speakers";
import { erasePerson } from "@/lib/speakers/erasure/erase";
import { proposalData } from "@/lib/speakers/own-data";
import { asSpeaker, edit, join, namesOn, send } from "@/lib/speakers/testing/speakers";
import { tracesOf } from "@/lib/speakers/testing/traces";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, aUser, HELD_TALK, published, release, runJobs, TALK } from "@/lib/testing/factories";
import { classify } from "./classification";
import { clearSignal } from "./clear-hold";
import { decide } from "./decide";
import { editProposal } from "./edit-proposal";
import { reissueLink } from "./private-links";
import { readOwnProposal, readProposal } from "./read-proposal";
import { settleRevision } from "./settle-conflict";
import { addProposal, submitProposal } from "./submit-proposal";

withFreshDatabase();

const ADA = { name: "Ada Quill", email: "ada@example.org" };
const BO = { name: "Bo Marsh", email: "bo@example.org" };

async function typeIn(scope, fields) {
  return (await addProposal(scope, crypto.randomUUID(), { ...TALK, ...fields })).proposalId;
}

async function revise(scope, id, fields) {
  const { current } = await readProposal(scope, id);
  return editProposal(scope, id, current.id, { ...current, ...fields });
}

const speakersOn = async (scope, id) => (await readProposal(scope, id)).current.speakers;

async function chooseWaiting(scope, id) {
  const { waiting } = await readProposal(scope, id);
  await settleRevision(scope, { revisionId: waiting[0].id, choice: "update" });
}

test("notes that a speaker did not send are hidden from them, and outlast their edit", async () => {
  const scope = await anEvent();
  const notes = "Weak talk, but a sponsor.";
  const id = await typeIn(scope, { notes });
  const speaker = await asSpeaker(scope, (await reissueLink(scope, id)).split("/").at(-1));
  const { current } = await readOwnProposal(speaker);
  await edit(speaker, { title: "Second title" });
  await edit(speaker, { title: "Third title" }, current.id);
  expect(JSON.stringify([await readOwnProposal(speaker), await proposalData(speaker)])).not.toContain("sponsor");
  expect((await readProposal(scope, id)).current).toMatchObject({ title: "Second title", notes });
});

describe("an organizer's edit of the speakers", () => {
  test.each([
    ["with their address", [ADA, BO], BO],
    ["by name alone", [ADA, BO], { name: BO.name }],
    ["who have no addresses", [{ name: ADA.name }, { name: BO.name }], { name: BO.name, email: "" }],
  ])("keeps the second speaker when the first goes: %s", async (_, speakers, kept) => {
    const scope = await anEvent();
    const id = await typeIn(scope, { speakers });
    const [, bo] = await speakersOn(scope, id);
    await revise(scope, id, { speakers: [kept] });
    expect(await speakersOn(scope, id)).toEqual([bo]);
  });

  test("keeps a speaker who is renamed or gets their first address, but not one who gets another", async () => {
    const scope = await anEvent();
    const id = await typeIn(scope, { speakers: [{ name: "Ada Quil" }] });
    const [before] = await speakersOn(scope, id);
    await revise(scope, id, { speakers: [{ name: ADA.name, email: "" }] });
    await revise(scope, id, { speakers: [ADA] });
    expect(await speakersOn(scope, id)).toEqual([{ ...before, ...ADA }]);
    await revise(scope, id, { speakers: [{ ...ADA, email: BO.email }] });
    expect((await speakersOn(scope, id))[0].id).not.toBe(before.id);
  });

  test("ends the private link of a speaker who is replaced, and not of one whose address is corrected", async () => {
    const scope = await anEvent();
    const { id, token } = await send(scope);
    await revise(scope, id, { speakers: [{ ...ADA, email: "quill@example.org" }] });
    expect(await asSpeaker(scope, token)).not.toBeNull();
    await revise(scope, id, { speakers: [BO] });
    expect(await asSpeaker(scope, token)).toBeNull();
  });

  test("leaves nothing in the release for an erasure to miss when it corrects an address", async () => {
    const scope = await anEvent();
    const id = await typeIn(scope, { speakers: [{ ...ADA, email: "quill@example.og" }, BO] });
    await decide(scope, [id], "accepted");
    await release(scope);
    await revise(scope, id, { speakers: [ADA, BO] });
    await erasePerson(scope, (await speakersOn(scope, id))[0].id);
    expect((await published(scope)).sessions[0].speakers.map(({ name }) => name)).toEqual([BO.name]);
    expect(await tracesOf("quill")).toEqual([]);
  });
});

describe("a waiting version that an organizer chooses", () => {
  test("does not drop a co-speaker who joined meanwhile, or bring back one who left", async () => {
    const scope = await anEvent();
    const [bo, cy] = [await aUser(BO), await aUser({ name: "Cy Reed" })];
    const { id, speaker } = await send(scope, { invite: `${bo.email} ${cy.email}` });
    await join(bo);
    const { current } = await readOwnProposal(speaker);
    await removePerson(speaker, current.speakers[1].id);
    await join(cy);
    await edit(speaker, { ...current, title: "From an old tab" }, current.id);
    await chooseWaiting(scope, id);
    expect((await readOwnProposal(speaker)).current.title).toBe("From an old tab");
    expect(await namesOn(speaker)).toEqual([ADA.name, "Cy Reed"]);
  });

  test.each([false, true])("keeps the co-speakers of a form that was sent again (signed in: %s)", async (signedIn) => {
    const scope = await anEvent();
    const form = { key: crypto.randomUUID(), invite: BO.email, user: signedIn ? await aUser(ADA) : null };
    const { id } = await send(scope, form);
    await join(await aUser(BO));
    await send(scope, { ...form, title: "Sent again" });
    await chooseWaiting(scope, id);
    expect((await speakersOn(scope, id)).map(({ name }) => name)).toEqual([ADA.name, BO.name]);
  });
});

test("an edit back to the submitted track is saved after the committee has refiled the talk", async () => {
  const scope = await anEvent();
  const [first, second] = (await readChoices(scope.event.id)).tracks;
  const { id } = await send(scope, { trackId: first.id });
  await classify(scope, id, { trackId: second.id });
  expect(await revise(scope, id, { trackId: first.id })).toBe("saved");
  expect((await readProposal(scope, id)).trackId).toBe(first.id);
});

test("clearing the last signal leaves an organizer's own card in place", async () => {
  const scope = await anEvent();
  const { id } = await send(scope, HELD_TALK);
  const { revisionId, standing } = await readProposal(scope, id);
  await writeCard(scope, revisionId, { summary: "How to test database backups by restoring them." });
  for (const signal of standing) await clearSignal(scope, revisionId, signalKey(signal));
  await runJobs();
  expect((await readProposal(scope, id)).card.writer).toBe("organizer");
});

test("a signed-in speaker who sends the form again with another address can still open it", async () => {
  const scope = await anEvent();
  const form = { key: crypto.randomUUID(), user: await aUser(ADA) };
  const { id } = await send(scope, form);
  expect((await send(scope, { ...form, speakers: [BO] })).speaker?.proposalId).toBe(id);
});

test("splitting conflicts off is no way round the limit on submissions", async () => {
  travel(0);
  const scope = await anEvent();
  const key = crypto.randomUUID();
  const { speaker } = await send(scope, { key });
  const split = async (title) => {
    await submitProposal(scope.event.slug, { key, client: key, input: { ...TALK, title } });
    const [{ id }] = (await readOwnProposal(speaker)).conflicts;
    return settleRevision(speaker, { revisionId: id, choice: "separate" });
  };
  for (let count = 0; count < RATE_LIMITS.splitOfEvent; count++) await split(`Talk ${count}`);
  await expect(split("One more")).rejects.toMatchObject({ kind: "limited" });
  expect(await db().revision.count({ where: { status: "conflict" } })).toBe(1);
});
