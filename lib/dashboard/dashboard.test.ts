import { beforeEach, expect, test } from "vitest";
import { changeEvent } from "@/lib/ledger/change-event";
import { aTalk, deliverAll, sendAll } from "@/lib/mail/testing/mail";
import { db } from "@/lib/platform/runtime";
import { DAY } from "@/lib/platform/time";
import { decide } from "@/lib/proposals/decide";
import { withdrawOrDecline } from "@/lib/speakers/acceptance";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, approveAll, HELD_TALK, runJobs, submit } from "@/lib/testing/factories";
import { readDashboard } from "./read-dashboard";
import { readArrivals, readSpend } from "./series";

withFreshDatabase();

let scope;
beforeEach(async () => void (scope = await anEvent()));

const tasks = async () =>
  (await readDashboard(scope)).tasks.map(({ text }) => text).filter((text) => !text.includes("agent"));

async function arrivedAt(...instants) {
  for (const instant of instants)
    await db().proposal.update({ where: { id: (await submit(scope)).id }, data: { createdAt: new Date(instant) } });
}

test("the tasks follow a talk from its arrival to its decline", async () => {
  expect(await tasks()).toEqual([]);
  const { id, speaker } = await aTalk(scope);
  await runJobs();
  expect(await tasks()).toEqual(["Find a first review for 1 proposal", "Decide on 1 proposal"]);
  await decide(scope, [id], "accepted");
  expect(await tasks()).toEqual(["Announce 1 decision", "Approve 1 card", "Schedule 1 accepted talk"]);
  await approveAll(scope);
  await sendAll(scope);
  await deliverAll();
  travel(4 * DAY);
  expect(await tasks()).toEqual(["Remind the speakers of 1 unconfirmed talk", "Schedule 1 accepted talk"]);
  await db().mail.updateMany({ data: { state: "failed" } });
  expect((await tasks())[0]).toBe("Look at 1 mail that could not be delivered");
  await withdrawOrDecline(speaker);
  expect(await tasks()).toEqual(["Fill 1 place left by a speaker who declined"]);
});

test("tracks, states and holds are counted for this event alone", async () => {
  const track = await db().track.findFirstOrThrow({ where: { name: "Security" } });
  await submit(await anEvent(), HELD_TALK);
  await submit(scope, { ...HELD_TALK, trackId: track.id });
  await decide(scope, [(await submit(scope, { trackId: track.id })).id], "rejected");
  await submit(scope);
  expect(await readDashboard(scope)).toMatchObject({
    verdicts: { passed: 2, cleared: 0, held: 1 },
    tracks: [
      { name: "Security", total: 2, byState: { submitted: 1, rejected: 1 } },
      { name: "No track", total: 1 },
      { name: "Data", total: 0 },
    ],
  });
});

test("arrivals are counted by the event's own days, across a change of the clocks", async () => {
  await arrivedAt("2027-03-27T22:59Z", "2027-03-27T23:00Z", "2027-03-28T21:59Z", "2027-03-28T22:00Z");
  expect((await readArrivals(scope)).bars.slice(-4)).toEqual([
    { from: "2027-03-26", count: 0 },
    { from: "2027-03-27", count: 1 },
    { from: "2027-03-28", count: 2 },
    { from: "2027-03-29", count: 1 },
  ]);
});

test("a long call is counted in weeks", async () => {
  await arrivedAt("2027-01-01T12:00Z", "2027-01-07T12:00Z", "2027-03-05T12:00Z");
  const { days, bars } = await readArrivals(scope);
  expect([days, bars.map(({ count }) => count)]).toEqual([7, [2, 0, 0, 0, 0, 0, 0, 0, 0, 1]]);
});

test("spend sums the ledger's model calls by day, with those that reported no tokens", async () => {
  const call = (facts, on = scope) => changeEvent(on, async ({ record }) => record({ kind: "generation", facts }));
  await call({ inputTokens: 1_000, outputTokens: 1 });
  travel(20 * DAY);
  await call({ inputTokens: 300, outputTokens: 20 });
  await call({ status: "outage" });
  await call({ inputTokens: 5, outputTokens: 5 }, await anEvent());
  const { days, ...total } = await readSpend(scope);
  expect(total).toEqual({ calls: 3, tokens: 1_321 });
  expect(days.slice(-2)).toMatchObject([
    { calls: 0 },
    { date: new Date().toISOString().slice(0, 10), calls: 2, tokens: 320 },
  ]);
});
