import { describe, expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { at, edit } from "@/lib/schedule/testing/schedules";
import { countQueries, withFreshDatabase } from "@/lib/testing/database";
import { anAcceptedTalk, HELD_TALK, INJECTION, release, runJobs, TALK } from "@/lib/testing/factories";
import { changedFields } from "./changed-fields";
import { compareSnapshots } from "./compare-snapshots";
import { publicChanges } from "./public-changes";
import { planRelease } from "./publish-release";
import { reviewRelease, reviewRollBack } from "./review-release";
import { changeTakeDown, findTakeDowns } from "./take-down";
import { aReleasedProgramme, fresh, goBack, rewrite } from "./testing/releases";

withFreshDatabase();

const numbers = (sessions) => sessions.map(({ number }) => number);

test("the review has the changes, clashes, unconfirmed speakers, held text and waiting cards", async () => {
  const { scope, talks } = await aReleasedProgramme();
  await db().proposal.update({ where: { id: talks[0].id }, data: { confirmedAt: new Date() } });
  await rewrite(scope, talks[0], { abstract: TALK.abstract.replace("three", "four") });
  await edit(scope, 2, { start: at(scope, "09:15") });
  await anAcceptedTalk(scope, HELD_TALK);
  await runJobs();

  const { changes, clashes, sessions, cardsWaiting } = await reviewRelease(await fresh(scope));
  expect(changes.counts).toEqual({ edited: 1, moved: 1, added: 1, removed: 0 });
  const [{ name, after, same }, ...others] = changedFields(changes.rows[0].before, changes.rows[0].after);
  expect([name, after.slice(same.start, -same.end), others]).toEqual(["Abstract", "four", []]);
  expect(clashes).toMatchObject([{ session: { number: 2 }, problem: 'Overlaps "Talk 1".' }]);
  expect(Object.fromEntries(Object.entries(sessions).map(([check, found]) => [check, numbers(found)]))).toEqual({
    ...{ unconfirmed: [2], unannounced: [3], held: [3], unplaced: [3], unsettled: [], takenDown: [] },
  });
  expect(cardsWaiting).toBe(2);
});

test("a clash with an undecided talk is none of the release's", async () => {
  const { scope, talks } = await aReleasedProgramme();
  await edit(scope, 2, { start: at(scope, "09:00") });
  await decide(scope, [talks[1].id], "waitlisted");
  expect((await reviewRelease(await fresh(scope))).clashes).toEqual([]);
});

test("the review takes as many queries for more changes", async () => {
  const { scope } = await aReleasedProgramme();
  const counts = [];
  for (const added of [1, 3]) {
    for (let i = 0; i < added; i++) await anAcceptedTalk(scope);
    const current = await fresh(scope);
    counts.push(await countQueries(() => reviewRelease(current)));
  }
  expect(counts[1]).toBe(counts[0]);
});

test("a rollback's review warns of a session that has since been dropped, which can still be found to take down", async () => {
  const { scope, talks } = await aReleasedProgramme();
  await decide(scope, [talks[1].id], "rejected");
  await release(scope);
  expect(await reviewRollBack(await fresh(scope), 1)).toMatchObject({
    noLongerAccepted: 1,
    changes: { counts: { added: 1 } },
  });
  for (const search of ["2", "talk 2", "BO"]) expect(numbers(await findTakeDowns(scope, { search }))).toEqual([2]);
});

test("two repeats that trade places have not moved", async () => {
  const { scope } = await aReleasedProgramme();
  const { snapshot } = await planRelease(db(), scope.event);
  const slots = snapshot.slots.map((slot) => ({ ...slot, sessionId: snapshot.sessions[0].id }));
  const traded = slots.map((slot, index) => ({ ...slot, id: slots[1 - index].id }));
  expect(compareSnapshots({ ...snapshot, slots }, { ...snapshot, slots: traded }).sessions).toEqual([]);
});

describe("the public list of changes", () => {
  const listed = async (scope) => publicChanges((await fresh(scope)).event);

  test("names what was added, moved and cancelled", async () => {
    const { scope, talks } = await aReleasedProgramme();
    await edit(scope, 1, { start: at(scope, "11:00") });
    await decide(scope, [talks[1].id], "rejected");
    await anAcceptedTalk(scope);
    await release(scope);
    expect(await listed(scope)).toMatchObject([
      {
        added: [{ title: TALK.title, current: true }],
        moved: [{ number: 1, moves: [{ from: { start: at(scope, "09:00") }, to: { start: at(scope, "11:00") } }] }],
        removed: [{ title: "Talk 2", current: false }],
      },
      { number: 1, first: true },
    ]);
  });

  test("leaves out a release that was rolled back, and all that only it had", async () => {
    const { scope } = await aReleasedProgramme();
    const secret = await anAcceptedTalk(scope, { title: "Too early" });
    await release(scope);
    await goBack(scope, 1);
    await decide(scope, [secret.id], "submitted");
    await release(scope);
    expect(numbers(await listed(scope))).toEqual([3, 1]);
    expect(JSON.stringify(await listed(scope))).not.toContain("Too early");
  });

  test("repeats no title that is taken down, held or rewritten", async () => {
    const { scope, talks } = await aReleasedProgramme();
    const held = await anAcceptedTalk(scope, { title: INJECTION });
    await edit(scope, 1, { start: at(scope, "11:00") });
    await release(scope);
    await rewrite(scope, talks[0], { title: "A kinder title" });
    await decide(scope, [talks[1].id, held.id], "rejected");
    await release(scope);
    await changeTakeDown(scope, { proposalId: talks[1].id, step: "hide_session" });
    const text = JSON.stringify(await listed(scope));
    expect(text).toContain("A kinder title");
    expect(text).not.toMatch(/Talk [12]|previous instructions/);
  });
});
