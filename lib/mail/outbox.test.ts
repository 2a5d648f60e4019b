import { beforeEach, describe, expect, test } from "vitest";
import { announceUnmailable, findUnmailable } from "@/lib/decisions/announce";
import { countUndrafted } from "@/lib/decisions/decision-mail";
import { draftReminders, QUIET_DAYS } from "@/lib/decisions/reminders";
import { rebuildDrafts, saveTemplate } from "@/lib/decisions/save-template";
import { readChoices } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { disownProposal } from "@/lib/proposals/claim";
import { decide } from "@/lib/proposals/decide";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { confirmAcceptance, withdrawOrDecline } from "@/lib/speakers/acceptance";
import { eraseSpeakers } from "@/lib/speakers/erasure/erase-speakers";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, aUser, ledgerOf } from "@/lib/testing/factories";
import { announceWithoutMail, discardMail, editDraft } from "./change-drafts";
import { audienceSchema, composeMail, previewRecipients } from "./compose";
import { countMail, findDraft } from "./list-mail";
import { sendMail } from "./send-mail";
import {
  addSpeaker,
  aMailServer,
  aTalk,
  decideAndTell,
  deliverAll,
  everything,
  folder,
  proposal,
  sendAll,
} from "./testing/mail";

withFreshDatabase();

let scope, received;
beforeEach(async () => {
  scope = await anEvent();
  ({ received } = await aMailServer());
});

const WORDING = { subject: "News", body: "Dear {name}, here is news." };
const addresses = (mails) => mails.map((mail) => mail.to ?? mail.recipient).sort();

async function aPanel() {
  const talk = await aTalk(scope);
  for (const name of ["bo", "cy", "cy"]) await addSpeaker(scope, talk.id, `${name}@example.org`);
  return talk;
}

describe("a decision", () => {
  test("is private until its mail is sent", async () => {
    const { id, speaker } = await aTalk(scope);
    await decide(scope, [id], "accepted");
    await deliverAll();
    expect([received, (await readOwnProposal(speaker)).state]).toEqual([[], "submitted"]);
    expect(await sendAll(scope)).toMatchObject({ queued: 1, announced: 1 });
    expect((await readOwnProposal(speaker)).state).toBe("accepted");
    expect(await ledgerOf(scope, "announcement")).toMatchObject([
      { proposalId: id, facts: { state: "accepted", mailed: true } },
    ]);
  });

  test("accept, reject, send all: one mail, the rejection", async () => {
    const { id } = await aTalk(scope);
    await decide(scope, [id], "accepted");
    await decideAndTell(scope, [id], "rejected");
    expect(received).toMatchObject([{ text: expect.stringContaining("cannot include it") }]);
  });

  test("three speakers get three mails, after double clicks too", async () => {
    const { id } = await aPanel();
    await Promise.all([decide(scope, [id, id], "accepted"), decide(scope, [id], "accepted")]);
    const shown = await everything(scope);
    const tries = await Promise.allSettled([sendMail(scope, shown), sendMail(scope, shown)]);
    expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await decideAndTell(scope, [id], "accepted");
    expect(addresses(received)).toEqual(["ada@example.org", "bo@example.org", "cy@example.org"]);
  });

  test("reaches all of a talk's speakers together, and no other talk's", async () => {
    const [panel, other] = [await aPanel(), await aTalk(scope, { email: "di@example.org" })];
    await decide(scope, [panel.id, other.id], "waitlisted");
    const [{ id }] = await folder(scope, "outbox", { to: "BO@" });
    expect(await sendMail(scope, { ids: [id] })).toMatchObject({ queued: 3, announced: 1 });
    expect(addresses(await folder(scope))).toEqual(["di@example.org"]);
  });

  test("is not sent if it changed after the organizer looked", async () => {
    const { id } = await aTalk(scope);
    await decide(scope, [id], "accepted");
    const seen = [await everything(scope), { ids: [(await folder(scope))[0].id] }];
    await decide(scope, [id], "rejected");
    for (const selection of seen) await expect(sendMail(scope, selection)).rejects.toMatchObject({ kind: "stale" });
    expect((await proposal(id)).announcedState).toBe("submitted");
  });

  test("waits for another look if its speakers changed since it was drafted", async () => {
    const { id } = await aTalk(scope);
    await decide(scope, [id], "accepted");
    await addSpeaker(scope, id, "bo@example.org");
    expect(await sendAll(scope)).toMatchObject({ queued: 0, announced: 0, rewritten: 1 });
    expect(await sendAll(scope)).toMatchObject({ queued: 2, announced: 1, rewritten: 0 });
  });

  test("can be announced without mail, but its draft cannot just be discarded", async () => {
    const { id } = await aPanel();
    await decide(scope, [id], "rejected");
    expect(await discardMail(scope, await everything(scope))).toEqual({ discarded: 0, kept: 3 });
    expect(await announceWithoutMail(scope, { ids: [(await folder(scope))[0].id] })).toBe(1);
    expect([await db().mail.count(), (await proposal(id)).announcedState]).toEqual([0, "rejected"]);
  });

  test("with no address is announced apart, and only as it was shown", async () => {
    const ids = [(await aTalk(scope, { email: null })).id, (await aTalk(scope)).id];
    await decide(scope, ids, "accepted");
    const seen = await findUnmailable(db(), scope);
    await decide(scope, ids, "rejected");
    await expect(announceUnmailable(scope, seen.fingerprint)).rejects.toMatchObject({ kind: "stale" });
    expect(await announceUnmailable(scope, (await findUnmailable(db(), scope)).fingerprint)).toBe(1);
    expect([(await proposal(ids[0])).announcedState, (await proposal(ids[1])).announcedState]).toEqual([
      "rejected",
      "submitted",
    ]);
  });

  test("gets its draft on request once its speaker has an address", async () => {
    const { id } = await aTalk(scope, { email: null });
    await decide(scope, [id, (await aPanel()).id], "accepted");
    expect(await countUndrafted(scope)).toBe(0);
    await addSpeaker(scope, id, "di@example.org");
    expect(await countUndrafted(scope)).toBe(1);
    await rebuildDrafts(scope);
    expect([await countUndrafted(scope), await folder(scope, "outbox", { to: "di@" })]).toMatchObject([
      0,
      [{ about: "#1 Backups that restore" }],
    ]);
  });

  test("is never announced by a program", async () => {
    await decide(scope, [(await aTalk(scope)).id], "accepted");
    const [program, all] = [{ ...scope, actor: "token:1" }, await everything(scope)];
    for (const command of [sendMail, announceWithoutMail, announceUnmailable])
      await expect(command(program, all)).rejects.toMatchObject({ kind: "forbidden" });
  });
});

describe("a reversal", () => {
  test("withdraws mail that is on its way, and undoing it brings the mail back", async () => {
    const { id } = await aTalk(scope);
    await decide(scope, [id], "accepted");
    await sendAll(scope);
    await decide(scope, [id], "rejected");
    await deliverAll();
    expect([received, await folder(scope, "withdrawn")]).toMatchObject([[], [{ kind: "accepted" }]]);
    await decideAndTell(scope, [id], "accepted");
    expect(received).toMatchObject([{ text: expect.stringContaining("glad to accept") }]);
  });

  test("once announced leaves the old mail withdrawn for good", async () => {
    const { id } = await aTalk(scope);
    await decide(scope, [id], "accepted");
    await sendAll(scope);
    await decideAndTell(scope, [id], "waitlisted");
    await decide(scope, [id], "accepted");
    expect(await folder(scope)).toMatchObject([{ kind: "accepted", announces: true }]);
  });

  test("ends a confirmation when it is announced, and shows the speaker nothing before", async () => {
    const { id, speaker } = await aTalk(scope);
    await decideAndTell(scope, [id], "accepted");
    await confirmAcceptance(speaker);
    const before = await readOwnProposal(speaker);
    await decide(scope, [id], "rejected");
    expect(await readOwnProposal(speaker)).toEqual(before);
    await sendAll(scope);
    expect((await proposal(id)).confirmedAt).toBeNull();
    await decideAndTell(scope, [id], "accepted");
    expect(await proposal(id)).toMatchObject({ announcedState: "accepted", confirmedAt: null });
  });

  test("or a withdrawal takes every draft that rested on the acceptance", async () => {
    const { id, speaker } = await aTalk(scope);
    await decideAndTell(scope, [id], "accepted");
    travel((QUIET_DAYS + 1) * DAY);
    await draftReminders(scope);
    await composeMail(scope, { group: "accepted" }, WORDING);
    await db().mail.create({
      data: {
        ...WORDING,
        eventId: scope.event.id,
        proposalId: id,
        kind: "slot_moved",
        state: "draft",
        recipient: "ada@example.org",
      },
    });
    expect(await folder(scope)).toHaveLength(3);
    await withdrawOrDecline(speaker);
    expect(await folder(scope)).toMatchObject([{ kind: "slot_moved" }]);
    expect(await sendAll(scope)).toMatchObject({ queued: 0, withdrawn: 1 });
  });
});

describe("a template", () => {
  test("that is edited rewords the three waiting mails, and changes no state", async () => {
    const { id } = await aPanel();
    await decide(scope, [id], "accepted");
    await saveTemplate(scope, "accepted", WORDING);
    await rebuildDrafts(scope);
    expect((await folder(scope)).map(({ body }) => body)).toEqual(Array(3).fill("Dear speaker, here is news.\n"));
    expect(await proposal(id)).toMatchObject({ state: "accepted", announcedState: "submitted" });
    await saveTemplate(scope, "accepted", null);
    expect((await folder(scope)).map(({ subject }) => subject.slice(0, 14))).toEqual(Array(3).fill("Please confirm"));
  });

  test("leaves alone a draft that an organizer reworded, which must be seen again before it goes", async () => {
    await decide(scope, [(await aTalk(scope)).id], "rejected");
    const [{ id }] = await folder(scope);
    await editDraft(scope, id, { subject: "Sorry", body: "It was {close}." });
    await expect(sendMail(scope, { ids: [id] })).rejects.toMatchObject({ kind: "stale" });
    await saveTemplate(scope, "rejected", WORDING);
    await sendAll(scope);
    await deliverAll();
    expect(received).toMatchObject([{ text: "It was {close}.\r\n" }]);
  });
});

describe("a reminder", () => {
  test("goes to the unconfirmed only, once, and not straight after the acceptance", async () => {
    const talks = [];
    for (const name of ["quiet", "early", "late", "private"])
      talks.push(await aTalk(scope, { email: `${name}@example.org` }));
    await decideAndTell(
      scope,
      talks.slice(0, 3).map(({ id }) => id),
      "accepted",
    );
    await confirmAcceptance(talks[1].speaker);
    expect(await draftReminders(scope)).toBe(0);
    await decide(scope, [talks[3].id], "accepted");
    travel((QUIET_DAYS + 1) * DAY);
    expect([await draftReminders(scope), await draftReminders(scope)]).toEqual([2, 0]);
    await saveTemplate(scope, "reminder", WORDING);
    await confirmAcceptance(talks[2].speaker);
    expect(await sendMail(scope, await everything(scope, "outbox", { kind: "reminder" }))).toMatchObject({
      queued: 1,
      withdrawn: 1,
    });
    await deliverAll();
    expect(received.slice(3)).toMatchObject([{ to: "quiet@example.org", text: "Dear speaker, here is news.\r\n" }]);
    expect(await draftReminders(scope)).toBe(0);
  });
});

describe("a composed mail", () => {
  test("goes to exactly the previewed speakers", async () => {
    const { formats } = await readChoices(scope.event.id);
    const talks = [];
    for (const { id, name } of formats)
      for (const reply of ["open", "confirmed"])
        talks.push({ reply, ...(await aTalk(scope, { formatId: id, email: `${name}-${reply}@example.org` })) });
    talks.push(await aTalk(scope, { formatId: formats[0].id, email: null }));
    await decideAndTell(
      scope,
      talks.map(({ id }) => id),
      "accepted",
    );
    await announceUnmailable(scope, (await findUnmailable(db(), scope)).fingerprint);
    for (const { reply, speaker } of talks) if (reply === "confirmed") await confirmAcceptance(speaker);

    const audience = audienceSchema.parse({ group: "unconfirmed", format: formats[0].id, language: "en", track: "" });
    expect(await previewRecipients(scope, audience)).toEqual({
      people: [{ email: "talk-open@example.org", numbers: [1] }],
      unreachable: 1,
    });
    expect([await composeMail(scope, audience, WORDING), await composeMail(scope, audience, WORDING)]).toEqual([1, 0]);
    expect(addresses(await folder(scope))).toEqual(["talk-open@example.org"]);
  });

  test("does not give away a private decision", async () => {
    await decide(scope, [(await aTalk(scope)).id], "accepted");
    await expect(composeMail(scope, { group: "accepted" }, WORDING)).rejects.toThrow("Nobody with an address matches");
    expect(await composeMail(scope, { group: "undecided" }, WORDING)).toBe(1);
  });

  test("comes once to an address, unless it is about a proposal", async () => {
    await aTalk(scope);
    await aTalk(scope, { title: "Another talk" });
    expect(await composeMail(scope, { group: "everyone" }, WORDING)).toBe(1);
    expect(await composeMail(scope, { group: "everyone" }, { ...WORDING, subject: "{title}" })).toBe(2);
    expect(await discardMail(scope, await everything(scope))).toEqual({ discarded: 3, kept: 0 });
    expect(await db().mail.count()).toBe(0);
  });

  test("is not sent to somebody who has disowned the proposal", async () => {
    const { id } = await aPanel();
    await composeMail(scope, { group: "everyone" }, WORDING);
    await disownProposal(await aUser({ email: "bo@example.org" }), id);
    expect(await sendAll(scope)).toMatchObject({ queued: 2, withdrawn: 1 });
  });
});

test("drafts that a release or a restore left are sent too, and announce nothing", async () => {
  const { id } = await aTalk(scope);
  await db().proposal.update({ where: { id }, data: { state: "accepted", announcedState: "accepted" } });
  const draft = { ...WORDING, eventId: scope.event.id, state: "draft", recipient: "ada@example.org" };
  await db().mail.createMany({
    data: [
      { ...draft, kind: "slot_moved", proposalId: id },
      { ...draft, kind: "accepted", proposalId: id, attempts: 5, problem: "Paused by a restore." },
      { ...draft, kind: "invitation" },
    ],
  });
  await rebuildDrafts(scope);
  expect(await sendAll(scope)).toMatchObject({ queued: 3, announced: 0 });
  await deliverAll();
  expect(received).toHaveLength(3);
});

test("an erased speaker's drafts go, and their co-speakers are still told", async () => {
  const { id } = await aTalk(scope, { verified: true });
  await addSpeaker(scope, id, "bo@example.org");
  await decide(scope, [id], "accepted");
  await composeMail(scope, { group: "everyone" }, WORDING);
  const ada = await db().speaker.findFirstOrThrow({ where: { email: "ada@example.org" } });
  await changeEvent(scope, (change) => eraseSpeakers(change, [ada.id]));
  expect(JSON.stringify(await db().mail.findMany())).not.toMatch(/Quill|ada@/);
  expect(await sendAll(scope)).toMatchObject({ queued: 2, announced: 1 });
});

test("another event can neither see nor touch this one's mail", async () => {
  const other = await anEvent();
  const talk = await aTalk(scope);
  await decide(scope, [talk.id], "accepted");
  const [draft] = await folder(scope);
  expect([await folder(other), await findDraft(other, draft.id), (await countMail(other)).outbox.total]).toEqual([
    [],
    null,
    0,
  ]);
  expect((await previewRecipients(other, { group: "everyone" })).people).toEqual([]);
  for (const command of [sendMail, discardMail, announceWithoutMail])
    await expect(command(other, { ids: [draft.id] })).rejects.toMatchObject({ kind: "stale" });
  await expect(editDraft(other, draft.id, WORDING)).rejects.toMatchObject({ kind: "stale" });
  await saveTemplate(other, "accepted", WORDING);
  expect(await decide(other, [talk.id], "rejected")).toBe(0);
  await rebuildDrafts(scope);
  expect(await folder(scope)).toEqual([draft]);
});
