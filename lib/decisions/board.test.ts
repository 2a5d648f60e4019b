import { beforeEach, expect, test } from "vitest";
import { readDashboard } from "@/lib/dashboard/read-dashboard";
import { readChoices } from "@/lib/events/read-event";
import { previewRecipients } from "@/lib/mail/compose";
import { aTalk, decideAndTell, folder, proposal, sendAll } from "@/lib/mail/testing/mail";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { reviewProgress } from "@/lib/reviews/progress";
import { review } from "@/lib/reviews/testing/seed";
import { withdrawOrDecline } from "@/lib/speakers/acceptance";
import { countQueries, withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent } from "@/lib/testing/factories";
import { readBalance, saveTargets } from "./balance";
import { boardFilterSchema, boardMatchIds, readBoard } from "./board";
import { aBusyEvent } from "./testing/busy-event";
import { settlePlace } from "./waitlist";

withFreshDatabase();

let scope, data, security, talk, workshop;
beforeEach(async () => {
  scope = await anEvent();
  const { tracks, formats } = await readChoices(scope.event.id);
  [data, security, talk, workshop] = [...tracks, ...formats].map(({ id }) => id);
});

const board = (filter = {}, as = scope) => readBoard(as, boardFilterSchema.parse(filter));
const numbers = async (filter) => (await board(filter)).rows.map(({ number }) => number);

/** Proposals by different people, each with one review if it has a `mark`. */
async function talks(...list) {
  const reviewer = await aMember(scope, "reviewer");
  const made = [];
  for (const { mark, ...fields } of list) {
    made.push(await aTalk(scope, { email: `s${made.length}@example.org`, ...fields }));
    if (mark) await reviewProgress(scope).then(() => review(reviewer, made.length, mark));
  }
  return Object.assign(made, { ids: made.map(({ id }) => id) });
}

test("accepted talks and minutes are counted against targets by track, format and language", async () => {
  const { ids } = await talks(
    { trackId: data, formatId: talk },
    { trackId: data, formatId: workshop, language: "de" },
    { trackId: security, formatId: talk },
    { trackId: security, formatId: talk },
  );
  await db().proposal.update({ where: { id: ids[2] }, data: { minutes: 45 } });
  await decide(scope, ids.slice(0, 3), "accepted");
  await saveTargets(scope, { "talks:all": "10", [`minutes:track:${data}`]: "100", "talks:language:de": "0" });
  expect(await readBalance(scope)).toMatchObject({
    all: { proposed: 4, accepted: { talks: 3, minutes: 165 }, target: { talks: 10, minutes: null } },
    track: [
      { accepted: { talks: 2, minutes: 120 }, target: { minutes: 100 } },
      { proposed: 2, accepted: { talks: 1, minutes: 45 } },
    ],
    format: [{ accepted: { talks: 2, minutes: 75 } }, { accepted: { talks: 1, minutes: 90 } }],
    language: [
      { id: "de", accepted: { talks: 1 }, target: { talks: 0 } },
      { id: "en", accepted: { talks: 2 } },
    ],
  });
});

test("a bad target saves nothing, and an empty one ends its target", async () => {
  await saveTargets(scope, { "talks:all": "10", "minutes:all": "300" });
  await expect(saveTargets(scope, { "talks:all": "12", "minutes:all": "-1" })).rejects.toMatchObject({
    fields: { "minutes:all": expect.any(String) },
  });
  await saveTargets(scope, { "minutes:all": "", "talks:track:elsewhere": "3" });
  expect(await db().target.findMany()).toMatchObject([{ part: "all", talks: 10, minutes: null }]);
});

test("the best score comes first, and filters pick what is decided in bulk", async () => {
  const { ids } = await talks(
    { mark: 2 },
    {},
    { mark: 5, trackId: data },
    { mark: 4, language: "de", formatId: workshop },
  );
  expect(await numbers({ from: "", below: "x" })).toEqual([3, 4, 1, 2]);
  expect([await numbers({ from: "4" }), await numbers({ below: "4" })]).toEqual([[3, 4], [1]]);
  expect([
    await numbers({ track: data }),
    await numbers({ format: workshop }),
    await numbers({ language: "de" }),
  ]).toEqual([[3], [4], [4]]);
  const filter = boardFilterSchema.parse({ from: "4" });
  await expect(boardMatchIds(scope, filter, 3)).rejects.toMatchObject({ kind: "stale" });
  expect(await boardMatchIds(scope, filter, 2)).toEqual([ids[2], ids[3]]);
});

test("an organizer learns nothing of their own talk's score, from its place or from a filter", async () => {
  const organizer = await aMember(scope, "organizer");
  const { email } = await db().user.findUniqueOrThrow({ where: { id: organizer.userId } });
  await talks({ mark: 5, email }, { mark: 1 });
  expect((await board({}, organizer)).rows).toMatchObject([
    { number: 2, scores: { raw: 1 } },
    { number: 1, scores: null },
  ]);
  for (const filter of [{ from: "0" }, { below: "9" }]) expect((await board(filter, organizer)).total).toBe(1);
});

test("a speaker with another accepted talk is flagged, by address and not by name", async () => {
  const { ids } = await talks({ email: "same@example.org" }, { email: "same@example.org", name: "A. Q." }, {});
  await decide(scope, [ids[0], ids[2]], "accepted");
  expect((await board()).rows.map(({ alsoAccepted }) => alsoAccepted)).toEqual([[], [1], []]);
  expect([await numbers({ only: "repeat" }), await numbers({ only: "unannounced" })]).toEqual([[2], [1, 3]]);
});

test("each decline is offered the best waitlisted talk that fits, once", async () => {
  const same = { trackId: data, formatId: talk };
  const made = await talks(
    same,
    same,
    { ...same, mark: 2 },
    { ...same, mark: 3 },
    { trackId: data, formatId: workshop, mark: 5 },
    same,
  );
  const { ids } = made;
  await decideAndTell(scope, ids.slice(0, 2), "accepted");
  await decideAndTell(scope, ids.slice(2, 5), "waitlisted");
  for (const index of [0, 1, 5]) await withdrawOrDecline(made[index].speaker);
  const offers = async () => (await board()).offers.map(({ declined, next }) => [declined.number, next.number]);
  expect(await offers()).toEqual([
    [1, 4],
    [2, 3],
  ]);

  await expect(settlePlace(await anEvent(), ids[0], null)).rejects.toMatchObject({ kind: "stale" });
  await settlePlace(scope, ids[0], ids[3]);
  await expect(settlePlace(scope, ids[0], ids[2])).rejects.toThrow("settled already");
  await expect(settlePlace(scope, ids[1], ids[3])).rejects.toThrow("no longer on the waiting list");
  expect(await proposal(ids[3])).toMatchObject({ state: "accepted", announcedState: "waitlisted" });
  expect(await folder(scope)).toMatchObject([{ kind: "accepted", recipient: "s3@example.org" }]);
  expect(await offers()).toEqual([[2, 3]]);
  await settlePlace(scope, ids[1], null);
  expect(await offers()).toEqual([]);
});

test(
  "each list makes as many queries for 1,100 proposals as for 20, and all of their mail can be sent",
  { timeout: 120_000 },
  async () => {
    const counts = [];
    for (const size of [20, 1_100]) {
      const busy = await aBusyEvent(size, 1);
      const lists = [
        () => board({}, busy),
        () => readDashboard(busy),
        () => folder(busy),
        () => previewRecipients(busy, { group: "everyone" }),
      ];
      const made = [];
      for (const list of lists) made.push(await countQueries(list));
      counts.push(made);
      expect(await sendAll(busy)).toMatchObject({ queued: size, announced: size });
    }
    expect(counts[1]).toEqual(counts[0]);
  },
);
