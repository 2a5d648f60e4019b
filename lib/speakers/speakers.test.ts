import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { decide } from "@/lib/proposals/decide";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { listAvailability } from "@/lib/schedule/availability";
import { seenOf } from "@/lib/schedule/seen";
import { countQueries, travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, approveAll, aUser, INJECTION, published, release, runJobs, TALK } from "@/lib/testing/factories";
import { confirmAcceptance, withdrawOrDecline } from "./acceptance";
import { discardDraft, DRAFT_DAYS, dropOldDrafts, readDraft, saveDraft } from "./drafts";
import { listEarlierTalks, readEarlierTalk } from "./earlier-talks";
import { listPeople, matching } from "./list-speakers";
import { listOwnAvailability, setOwnAvailability } from "./own-availability";
import { askForCorrection, closeCorrection, readOwnCard } from "./own-card";
import { accountData, proposalData } from "./own-data";
import { applyProfile, readProfile, saveProfile } from "./profile";
import { withDetails } from "./speaker-details";
import { speakerSheet } from "./speaker-sheet";
import { announce, aQuestion, join, send } from "./testing/speakers";

withFreshDatabase();

const numbersIn = async (scope, view) =>
  matching(await listPeople(scope), { view }).map(({ talks }) => talks[0].number);

test("nothing that a speaker can read or do changes with a decision or its card, until it is announced", async () => {
  const [scope, user] = [await anEvent(), await aUser()];
  const { id, speaker } = await send(scope, { user });
  const tried = (attempt) => attempt.catch(({ message }) => message);
  const everything = async () => [
    ...[await readOwnProposal(speaker), await readOwnCard(speaker), await listOwnAvailability(speaker)],
    ...[await proposalData(speaker), await accountData(user)],
    ...[await tried(confirmAcceptance(speaker)), await tried(askForCorrection(speaker, { correction: "No" }))],
  ];
  const before = await everything();
  await runJobs();
  await decide(scope, [id], "accepted");
  await approveAll(scope);
  expect(await everything()).toEqual(before);
  await announce(id);
  expect((await readOwnCard(speaker)).card.summary).toMatch(/backups/);
});

test("organizers can tell a confirmation, a silence, a decline and a plain withdrawal apart", async () => {
  const scope = await anEvent();
  const talks = [];
  for (const name of ["a", "b", "c", "d"])
    talks.push(await send(scope, { speakers: [{ name, email: `${name}@example.org` }] }));
  await decide(
    scope,
    talks.map(({ id }) => id),
    "accepted",
  );
  for (const { id } of talks.slice(0, 3)) await announce(id);
  await confirmAcceptance(talks[0].speaker);
  await confirmAcceptance(talks[2].speaker);
  for (const { speaker } of talks.slice(2)) await withdrawOrDecline(speaker);
  expect((await listPeople(scope)).map(({ talks: [{ state, reply }] }) => [state, reply])).toEqual([
    ["accepted", "confirmed"],
    ["accepted", "awaited"],
    ["withdrawn", "declined"],
    ["withdrawn", null],
  ]);
  await expect(confirmAcceptance(talks[2].speaker)).rejects.toMatchObject({ kind: "stale" });
});

test("a correction waits for an organizer, who closes only the wording that they read", async () => {
  const scope = await anEvent();
  const { id, speaker } = await send(scope);
  await runJobs();
  await decide(scope, [id], "accepted");
  await Promise.all([approveAll(scope), announce(id)]);
  const { card } = await readOwnCard(speaker);
  for (const correction of ["Two ways", "Four ways"]) await askForCorrection(speaker, { correction });
  expect(await readOwnCard(speaker)).toEqual({ card, correction: "Four ways" });
  await expect(closeCorrection(scope, id, "Two ways")).rejects.toMatchObject({ kind: "stale" });
  await expect(closeCorrection(await anEvent(), id, "Four ways")).rejects.toMatchObject({ kind: "missing" });
  expect(await numbersIn(scope, "attention")).toEqual([1]);
  await closeCorrection(scope, id, "Four ways");
  expect(await numbersIn(scope, "attention")).toEqual([]);
});

test("a speaker sets their own hours and not a co-speaker's", async () => {
  const [scope, bo] = [await anEvent(), await aUser({ name: "Bo" })];
  const { id, speaker } = await send(scope, { invite: bo.email });
  const boScope = await join(bo);
  await Promise.all([decide(scope, [id], "accepted"), announce(id)]);
  const [{ id: speakerId }] = await listOwnAvailability(boScope);
  const form = { speakerId, seen: seenOf(null), "hours-2099-06-01": "9-12" };
  await expect(setOwnAvailability(speaker, form)).rejects.toMatchObject({ kind: "forbidden" });
  await setOwnAvailability(boScope, form);
  expect((await listAvailability(scope)).map(({ availability }) => availability?.length)).toEqual([undefined, 1]);
});

test("a draft needs no required answer, outlasts a sign-in, keeps no secret and is its owner's alone", async () => {
  const [scope, user] = [await anEvent(), await aUser()];
  await aQuestion(scope, { required: "on" });
  const { id } = scope.event;
  const fields = { title: "Half\0done", invite: "bo@example.org" };
  await saveDraft(id, { user: null, browser: "mine" }, { ...fields, key: "secret", late: "secret" }, "client");
  const read = async (owner) => (await readDraft(id, owner))?.fields ?? null;
  expect(await read({ user, browser: "mine" })).toEqual(fields);
  for (const browser of [null, "theirs"]) {
    await discardDraft(id, { user: null, browser });
    expect(await read({ user: null, browser })).toBeNull();
  }
  expect(await db().proposalDraft.count()).toBe(1);

  await saveDraft(id, { user, browser: "mine" }, { title: "Newer" }, "client");
  expect([await read({ user, browser: null }), await read({ user: null, browser: "mine" })]).toEqual([
    { title: "Newer" },
    null,
  ]);
  await expect(saveDraft(id, { user }, { abstract: "x".repeat(200_000) }, "client")).rejects.toMatchObject({
    kind: "invalid",
  });
  travel(DRAFT_DAYS * DAY + 1);
  await dropOldDrafts();
  expect(await db().proposalDraft.count()).toBe(0);
});

test("a profile reaches the public only through the gate and a release", async () => {
  const [scope, user] = [await anEvent(), await aUser()];
  const { id } = await send(scope, { user, speakers: [{ name: "Sam", email: user.email, biography: "First" }] });
  expect(await readProfile(user)).toEqual({ name: "Sam", biography: "First" });
  await decide(scope, [id], "accepted");
  await release(scope);
  const shown = async () => (await published(scope)).sessions[0].speakers[0].biography;
  for (const [biography, before, after] of [
    ["Second", "First", "Second"],
    [INJECTION, "Second", ""],
  ]) {
    await saveProfile(user, { name: "Sam", biography });
    expect([await applyProfile(user), await applyProfile(user), await shown()]).toEqual([1, 0, before]);
    await release(scope);
    expect(await shown()).toBe(after);
  }
});

test("being signed in makes a proposal one's own only with one's own address, and only one's own can be reused", async () => {
  const [earlier, next, user] = [await anEvent(), await anEvent(), await aUser()];
  const own = await send(earlier, { user, notes: "For that committee" });
  const forAnother = await send(earlier, { user, speakers: TALK.speakers });
  const unclaimed = await send(earlier, { speakers: [{ name: "Sam", email: user.email }] });
  expect([own.speaker.userId, forAnother.speaker.userId]).toEqual([user.id, null]);
  expect(await db().privateLink.count({ where: { proposalId: own.id } })).toBe(0);
  expect(await listEarlierTalks(user, next.event.id)).toMatchObject([{ id: own.id }]);
  expect(await readEarlierTalk(user, own.id)).toEqual({ title: TALK.title, abstract: TALK.abstract, language: "en" });
  expect(await readEarlierTalk(user, unclaimed.id)).toBeNull();
});

test("the sheet has a row for each accepted speaker, an empty cell for no answer, and no formula", async () => {
  const scope = await anEvent();
  const { field } = await aQuestion(scope, { label: "Shirt", perSpeaker: "on" });
  const as = (name, email, fields) => send(scope, { speakers: [{ name, email }], ...fields });
  const talks = [await as("=1+1", "a@example.org"), await as("周 Zoë", "z@example.org", { [field]: 'M, "slim"' })];
  talks.push(await as("周 Zoë", "z@example.org", { title: "Second" }));
  await as("Undecided", "u@example.org");
  await decide(
    scope,
    talks.map(({ id }) => id),
    "accepted",
  );
  expect(parse(await speakerSheet(scope, { view: "accepted" }), { bom: true, columns: true })).toMatchObject([
    { Name: "'=1+1", Shirt: "" },
    { Name: "周 Zoë", Shirt: 'M, "slim"', Titles: `${TALK.title}\nSecond` },
  ]);
});

test("the list takes as many queries for three speakers as for one", async () => {
  const scope = await anEvent();
  const counts = [];
  for (const name of ["a", "b", "c"]) {
    await send(scope, { speakers: [{ name, email: `${name}@example.org` }] });
    counts.push(await countQueries(async () => withDetails(await listPeople(scope))));
  }
  expect(new Set(counts).size).toBe(1);
});
