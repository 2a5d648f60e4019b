import { expect, test, vi } from "vitest";
import { operatorScope } from "@/lib/auth/scope";
import { callState } from "@/lib/events/event-details";
import { createEvent } from "@/lib/events/save-event";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { settleRevision } from "@/lib/proposals/settle-conflict";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { withdrawOrDecline } from "@/lib/speakers/acceptance";
import { listInvitations } from "@/lib/speakers/answer-invitation";
import { listPeople } from "@/lib/speakers/list-speakers";
import { aQuestion, edit, join, send } from "@/lib/speakers/testing/speakers";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, aUser, EVENT } from "@/lib/testing/factories";
import { readCallForm, updateCallRules } from "./call-rules";
import { listLateLinks, makeLateLink, revokeLateLink } from "./late-links";

withFreshDatabase();

const CLOSED = { deadline: "2020-01-01T00:00" };
const FORBIDDEN = { kind: "forbidden" };
const lateLink = async (scope, uses = 1) =>
  new URL(await makeLateLink(scope, { uses, days: 2 })).searchParams.get("late");
const fulfilled = async (promises) => (await Promise.allSettled(promises)).filter(({ value }) => value).length;

async function ruled(rules) {
  const scope = await anEvent();
  await updateCallRules(scope, rules);
  return operatorScope(scope.event.slug);
}

test("the call opens and closes by the event's clocks, across a change to summer time", async () => {
  const scope = await anEvent({
    timeZone: "America/Los_Angeles",
    opensAt: "2035-03-01T09:00",
    deadline: "2035-04-01T23:59",
  });
  vi.useFakeTimers({ toFake: ["Date"] });
  for (const [now, state] of [
    ["2035-03-01T16:59:59Z", "upcoming"],
    ["2035-03-01T17:00:00Z", "open"],
    ["2035-04-02T06:58:59Z", "open"],
    ["2035-04-02T06:59:00Z", "closed"],
  ]) {
    vi.setSystemTime(now);
    expect([callState(scope.event), await fulfilled([send(scope)])]).toEqual([state, state === "open" ? 1 : 0]);
  }
  await expect(anEvent({ opensAt: "2099-05-02T00:00" })).rejects.toMatchObject({
    fields: { deadline: expect.any(String) },
  });
});

test("a late link admits as many proposals as it says under a race, and a retry or a refusal costs none", async () => {
  const scope = await anEvent(CLOSED);
  const [late, key] = [await lateLink(scope, 3), crypto.randomUUID()];
  await expect(send(scope, { late, invite: "a@b.example,".repeat(3) + "nonsense" })).rejects.toMatchObject({
    kind: "invalid",
  });
  await send(scope, { late, key });
  await send(scope, { late, key });
  expect(await fulfilled(Array.from({ length: 6 }, () => send(scope, { late })))).toBe(2);
  expect(await db().proposal.count()).toBe(3);
  expect(JSON.stringify(await db().lateLink.findMany())).not.toContain(late);
});

test("a late link is no good in another event, once revoked, or after its days", async () => {
  const [scope, other] = [await anEvent(CLOSED), await anEvent(CLOSED)];
  const revoked = await lateLink(scope);
  const [{ id }] = await listLateLinks(scope);
  await revokeLateLink(other, id);
  expect(await listLateLinks(scope)).toHaveLength(1);
  await revokeLateLink(scope, id);
  const late = await lateLink(scope);
  await expect(send(scope, { late: revoked })).rejects.toMatchObject(FORBIDDEN);
  await expect(send(other, { late })).rejects.toMatchObject(FORBIDDEN);
  travel(2 * DAY + 1);
  await expect(send(scope, { late })).rejects.toMatchObject(FORBIDDEN);
});

test("with a cap of three the fourth fails, also in a race, until one is withdrawn", async () => {
  const [scope, user] = [await ruled({ proposalCap: "3" }), await aUser()];
  const { speaker } = await send(scope, { user });
  expect(await fulfilled(Array.from({ length: 8 }, () => send(scope, { user })))).toBe(2);
  await withdrawOrDecline(speaker);
  expect((await send(scope, { user })).outcome).toBe("created");
});

test("neither an open invitation nor a stranger's use of the address takes from the quota", async () => {
  const [scope, user] = [await ruled({ proposalCap: "1" }), await aUser()];
  const forged = await send(scope, { speakers: [{ name: "Not Sam", email: user.email }] });
  await send(scope, { invite: user.email });
  const own = await send(scope, { user });
  await expect(join(user)).rejects.toMatchObject(FORBIDDEN);
  expect(await listInvitations(user)).toHaveLength(1);
  const sam = (await listPeople(scope)).find(({ email }) => email === user.email);
  expect(sam).toMatchObject({
    name: user.name,
    talks: [
      { id: own.id, overCap: false },
      { id: forged.id, overCap: true },
    ],
  });
});

test("calling a conflict a new talk does not get round the cap", async () => {
  const [scope, user, key] = [await ruled({ proposalCap: "1" }), await aUser(), crypto.randomUUID()];
  await send(scope, { user, key });
  const { speaker } = await send(scope, { user, key, title: "Another" });
  const revisionId = (await readOwnProposal(speaker)).conflicts[0].id;
  await expect(settleRevision(speaker, { revisionId, choice: "separate" })).rejects.toMatchObject(FORBIDDEN);
});

test("a call takes only its languages, and a proposal keeps the one it has", async () => {
  const scope = await anEvent();
  const { speaker } = await send(scope);
  await updateCallRules(scope, { languages: ["de", "fa"] });
  await expect(send(scope)).rejects.toMatchObject({ fields: { language: expect.any(String) } });
  await send(scope, { language: "fa" });
  const now = { ...speaker, event: (await operatorScope(scope.event.slug)).event };
  expect(await edit(now, { title: "Still English" })).toBe("saved");
  await expect(edit(now, { language: "fr" })).rejects.toMatchObject({ kind: "invalid" });
});

test("a new event copies an earlier one's set-up, and none of its people or links", async () => {
  const earlier = await ruled({ proposalCap: "2", languages: ["en"] });
  await aQuestion(earlier, { label: "Shirt", kind: "choice", options: "S\nM", perSpeaker: "on" });
  await aQuestion(earlier, { retired: "on" });
  await db().room.create({ data: { eventId: earlier.event.id, name: "Hall", capacity: 90 } });
  await Promise.all([send(earlier), lateLink(earlier)]);
  await createEvent("cli", { ...EVENT, slug: "next" }, earlier);
  const next = await operatorScope("next");
  expect(next.event.proposalCap).toBe(2);
  expect(await readCallForm(next.event)).toMatchObject({
    languages: ["en"],
    questions: [{ label: "Shirt", options: "S\nM", perSpeaker: true }],
  });
  expect(await db().room.findMany({ where: { eventId: next.event.id } })).toMatchObject([
    { name: "Hall", capacity: 90 },
  ]);
  expect([await listPeople(next), await listLateLinks(next)]).toEqual([[], []]);
});
