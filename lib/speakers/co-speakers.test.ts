import { expect, test } from "vitest";
import { answersFor } from "@/lib/call/answers-for";
import { db } from "@/lib/platform/runtime";
import { claimProposal } from "@/lib/proposals/claim";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { settleRevision } from "@/lib/proposals/settle-conflict";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent, aUser, INJECTION, TALK } from "@/lib/testing/factories";
import { withdrawOrDecline } from "./acceptance";
import { acceptInvitation, listInvitations } from "./answer-invitation";
import { creditAuthor, inviteCoSpeakers, readPeople, removePerson, revokeInvitation } from "./co-speakers";
import { INVITATION_MAILS_A_DAY, MAX_INVITATIONS, MAX_PEOPLE } from "./invite";
import { proposalData } from "./own-data";
import { aQuestion, asSpeaker, edit, join, namesOn, send } from "./testing/speakers";

withFreshDatabase();

const invitationMails = () => db().mail.findMany({ where: { kind: "co_speaker" } });
const addresses = (count, prefix = "guest") =>
  Array.from({ length: count }, (_, i) => `${prefix}${i}@example.org`).join();

async function aPair(fields = {}) {
  const [scope, bo] = [fields.scope ?? (await anEvent()), await aUser({ name: "Bo Marsh" })];
  const talk = await send(scope, { invite: bo.email, ...fields });
  return { ...talk, scope, bo };
}

test("a co-speaker is invited once however often the form is sent, by a mail with none of its text", async () => {
  const [scope, user, key] = [await anEvent(), await aUser(), crypto.randomUUID()];
  const form = { user, key, invite: `Bo@example.org, bo@example.org ${user.email}` };
  const [{ speaker }] = await Promise.all([send(scope, form), send(scope, form)]);
  await inviteCoSpeakers(speaker, { invite: "bo@example.org" });
  const mails = await invitationMails();
  expect(mails.map(({ recipient }) => recipient)).toEqual(["bo@example.org"]);
  expect(JSON.stringify(mails)).not.toMatch(new RegExp(`${TALK.title}|${user.name}|${user.email}`));
});

test("nobody is mailed on the word of an unverified sender, until they claim the proposal", async () => {
  const { id, speaker } = await aPair();
  await inviteCoSpeakers(speaker, { invite: "cy@example.org" });
  expect(await invitationMails()).toEqual([]);
  await claimProposal(await aUser({ email: "ada@example.org" }), id);
  expect(await invitationMails()).toHaveLength(2);
});

test("an invitation serves its address alone, once, and also after the deadline", async () => {
  const { scope, bo, speaker, id: proposalId } = await aPair();
  const [{ id }] = await listInvitations(bo);
  expect(await asSpeaker(scope, proposalId, bo)).toBeNull();
  await expect(acceptInvitation(await aUser(), id, { name: "Eve" })).rejects.toMatchObject({ kind: "missing" });
  await db().event.updateMany({ data: { deadline: new Date(0) } });
  const tries = await Promise.allSettled([1, 2, 3].map(() => acceptInvitation(bo, id, bo)));
  expect(tries.filter(({ value }) => value)).toHaveLength(1);
  expect(await namesOn(speaker)).toEqual(["Ada Quill", "Bo Marsh"]);
  expect(await asSpeaker(scope, proposalId, bo)).not.toBeNull();
});

test("an invitation ends when it is taken back or the proposal is withdrawn", async () => {
  const { bo, speaker, scope } = await aPair();
  const [{ id }] = await listInvitations(bo);
  await expect(revokeInvitation((await send(scope)).speaker, id)).rejects.toMatchObject({ kind: "stale" });
  await revokeInvitation(speaker, id);
  expect(await listInvitations(bo)).toEqual([]);
  await inviteCoSpeakers(speaker, { invite: bo.email });
  await withdrawOrDecline(speaker);
  expect(await listInvitations(bo)).toEqual([]);
});

test("invitations are capped at a time, over a proposal's life, and in mails a day", async () => {
  const [scope, user] = [await anEvent(), await aUser()];
  await expect(send(scope, { invite: addresses(MAX_PEOPLE) })).rejects.toMatchObject({
    fields: { invite: expect.any(String) },
  });
  const { speaker } = await send(scope, { user });
  for (const round of ["a", "b", "c"]) {
    await inviteCoSpeakers(speaker, { invite: addresses(MAX_INVITATIONS / 3, round) });
    for (const { id } of (await readPeople(speaker)).invitations) await revokeInvitation(speaker, id);
  }
  await expect(inviteCoSpeakers(speaker, { invite: "one@example.org" })).rejects.toThrow("used up");
  await send(scope, { user, invite: addresses(MAX_PEOPLE - 1) });
  expect(await invitationMails()).toHaveLength(INVITATION_MAILS_A_DAY);
});

test("a co-speaker's text goes through the gate, and the others can neither change it nor read their answers", async () => {
  const scope = await anEvent();
  const { field } = await aQuestion(scope, { perSpeaker: "on", required: "on" });
  const { id, bo, speaker } = await aPair({ scope, [field]: "Ada's diet" });
  await expect(join(bo)).rejects.toMatchObject({ fields: { [field]: expect.any(String) } });
  const boScope = await join(bo, { biography: INJECTION, [field]: "Bo's diet" });
  await edit(speaker, { speakers: [{ name: "Ada Q." }, { name: "Nobody" }], [field.replace(/0$/, "1")]: "forged" });

  expect(await namesOn(boScope)).toEqual(["Ada Q.", "Bo Marsh"]);
  expect(await db().revision.findFirst({ where: { proposal: { id } } })).toMatchObject({ held: true });
  expect(
    (await answersFor([id], "organizer"))
      .get(id)
      .map(({ value }) => value)
      .sort(),
  ).toEqual(["Ada's diet", "Bo's diet"]);
  const seenBy = async (reader) => JSON.stringify([await readOwnProposal(reader), await proposalData(reader)]);
  expect(await seenBy(speaker)).not.toMatch(new RegExp(`Bo's diet|${bo.email}`));
  expect(await seenBy(boScope)).not.toMatch(/Ada's diet|ada@example/);
});

test("an edit that began before someone joined does not drop them, nor take them to a new talk", async () => {
  const { scope, bo, speaker } = await aPair();
  const { current: before } = await readOwnProposal(speaker);
  const boScope = await join(bo);
  const settle = async (choice) =>
    settleRevision(speaker, { revisionId: (await readOwnProposal(speaker)).conflicts[0].id, choice });
  await edit(speaker, { title: "Retitled", speakers: [{ name: "Ada Q." }] }, before.id);
  await settle("update");
  const { current } = await readOwnProposal(boScope);
  expect(current).toMatchObject({ title: "Retitled", speakers: [{ name: "Ada Q." }, { name: "Bo Marsh" }] });

  await edit(speaker, { title: "One" });
  await edit(speaker, { title: "Two" }, current.id);
  expect(await namesOn(await asSpeaker(scope, await settle("separate")))).toEqual(["Ada Q."]);
});

test("a form sent again by a stranger cannot push out the speaker who claimed it", async () => {
  const [scope, key, ada] = [await anEvent(), crypto.randomUUID(), await aUser({ email: "ada@example.org" })];
  const { id } = await send(scope, { key });
  await claimProposal(ada, id);
  await send(scope, { key, title: "Changed", speakers: [{ name: "Eve", email: "eve@example.org" }] });
  const speaker = await asSpeaker(scope, id, ada);
  await settleRevision(speaker, { revisionId: (await readOwnProposal(speaker)).conflicts[0].id, choice: "update" });
  expect(await namesOn(await asSpeaker(scope, id, ada))).toEqual(["Ada Quill"]);
  expect(await db().mail.count({ where: { recipient: "eve@example.org" } })).toBe(0);
});

test("a named author keeps their place, and shares no speaker with another talk that names them", async () => {
  const { scope, bo, speaker } = await aPair();
  for (const by of [speaker, speaker, (await send(scope)).speaker]) await creditAuthor(by, { author: "Prof. Imai" });
  await join(bo);
  await edit(speaker, { title: "Retitled" });
  expect(await namesOn(speaker)).toEqual(["Ada Quill", "Prof. Imai", "Bo Marsh"]);
  expect(await db().speaker.count({ where: { name: "Prof. Imai", email: null } })).toBe(2);
});

test("only the first speaker removes another, one always stays, and leaving ends one's access", async () => {
  const { scope, bo, speaker, token, id } = await aPair();
  const boScope = await join(bo);
  const [ada, second] = (await readPeople(speaker)).people;
  await expect(removePerson(boScope, ada.id)).rejects.toMatchObject({ kind: "forbidden" });
  await removePerson(speaker, second.id);
  expect(await asSpeaker(scope, id, bo)).toBeNull();
  await expect(removePerson(speaker, ada.id)).rejects.toMatchObject({ kind: "forbidden" });
  await inviteCoSpeakers(speaker, { invite: bo.email });
  await join(bo);
  await removePerson(speaker, ada.id);
  expect([await asSpeaker(scope, token), await namesOn(boScope)]).toEqual([null, ["Bo Marsh"]]);
});
