import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { countQueries, withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent } from "@/lib/testing/factories";
import { criteriaOf } from "./criteria";
import { rankingCsv, reviewsCsv } from "./export-reviews";
import { listNearDuplicates } from "./near-duplicates";
import { reviewerProgress, reviewProgress } from "./progress";
import { openDesk } from "./projection";
import { listQueue, nextInQueue, queueFilterSchema } from "./queue";
import { listRanking, rankingFilterSchema, rankingOf } from "./ranking";
import { listWithheld } from "./redaction";
import { currentRound } from "./rounds";
import { saveCriteria } from "./save-round";
import { startRound } from "./start-round";
import { review, seedProposals, seedReviews, setRound, sheetFor } from "./testing/seed";

withFreshDatabase();

async function setUp(count = 3) {
  const scope = await anEvent();
  const talks = await seedProposals(scope, Array(count).fill({}));
  const [ann, bob] = [await aMember(scope, "reviewer"), await aMember(scope, "reviewer")];
  return { scope, talks, ann, bob, roundId: (await currentRound(db(), scope.event.id)).id };
}

const queue = async (reviewer, filter = {}) => listQueue(await openDesk(reviewer), queueFilterSchema.parse(filter));
const numbers = async (reviewer, filter) => (await queue(reviewer, filter)).rows.map(({ number }) => number);

test("the queue puts the least reviewed first, and a skipped proposal comes back last", async () => {
  const { ann, bob } = await setUp(4);
  await review(ann, 1, 3);
  expect(await numbers(bob)).toEqual([2, 3, 4, 1]);
  const order = [];
  for (let number = 3; number;) {
    order.push(number);
    const { desk, place } = await review(bob, number, 3);
    number = await nextInQueue(desk, {}, place);
  }
  expect(order).toEqual([3, 4, 1, 2]);
  expect(await queue(ann, { show: "done" })).toMatchObject({
    progress: { todo: 3, done: 1 },
    rows: [{ mine: { score: 3 } }],
  });
  const { id: track } = await db().track.findFirstOrThrow({ where: { name: "Security" } });
  expect(await numbers(ann, { track })).toEqual([2, 4]);
});

test("others' scores stay hidden until one's own is in, also from one who abstains", async () => {
  const { scope, ann, bob } = await setUp(1);
  await review(ann, 1, 5, { comment: "Splendid." });
  expect((await sheetFor(bob, 1)).others).toBeNull();
  await review(bob, 1, 2, { outcome: "abstained" });
  expect(await sheetFor(bob, 1)).toMatchObject({ mine: { score: null }, others: null, proposal: { reviewCount: 1 } });
  await Promise.all([review(bob, 1, 2), review(bob, 1, 2)]);
  expect((await sheetFor(bob, 1)).others).toMatchObject([{ score: 5, comment: "Splendid." }]);
  expect([...(await rankingOf(scope)).values()]).toMatchObject([{ raw: 3.5, reviews: 2 }]);
  expect(await reviewProgress(scope)).toMatchObject({ proposals: 1, reviews: 2, unreviewed: 0, complete: 0 });
});

test("a bad mark, an overlong comment and a closed round are refused", async () => {
  const { scope, ann } = await setUp(1);
  for (const mark of [0, 6, 2.5, "", "x", undefined])
    await expect(review(ann, 1, mark)).rejects.toThrow("mark from 1 to 5");
  await expect(review(ann, 1, 3, { comment: "x".repeat(5_001) })).rejects.toThrow("5,000 characters");
  await setRound(scope, { open: false });
  await expect(review(ann, 1, 3)).rejects.toThrow("closed");
  expect(await db().review.count()).toBe(0);
});

test("weights apply to reviews that are already in, and no mark is thrown away", async () => {
  const { scope, talks, ann, bob, roundId } = await setUp(2);
  await review(bob, 2, 2);
  const overall = { id: "overall", name: "Overall", weight: 1 };
  await saveCriteria(scope, { roundId, criteria: [overall, { name: "Novelty", weight: 1 }, { name: "", weight: 1 }] });
  const [, novelty] = criteriaOf(await currentRound(db(), scope.event.id));
  await review(ann, 1, 1, { [`mark-${novelty.id}`]: 5 });
  const raw = async () => {
    const ranking = await rankingOf(scope);
    return talks.map(({ id }) => ranking.get(id).raw);
  };
  expect(await raw()).toEqual([3, 2]);
  await saveCriteria(scope, { roundId, criteria: [overall, { ...novelty, weight: 3 }] });
  expect(await raw()).toEqual([4, 2]);
  await expect(saveCriteria(scope, { roundId, criteria: [overall] })).rejects.toThrow("have marked “Novelty”");
  await expect(saveCriteria(scope, { roundId, criteria: [] })).rejects.toThrow("at least one");
  await expect(saveCriteria(await anEvent(), { roundId, criteria: [overall] })).rejects.toThrow("Reload");
});

test("the next round takes the best and the unscored, and keeps conflicts and the old ranking", async () => {
  const { scope, talks, ann, bob, roundId } = await setUp(5);
  for (const number of [1, 2, 3, 4]) await review(ann, number, number);
  await review(bob, 3, 0, { outcome: "conflict" });
  await decide(scope, [talks[3].id], "accepted");
  expect(await startRound(scope, { roundId, name: "Final", best: "2" })).toBe(3);
  await expect(startRound(scope, { roundId, name: "Twice" })).rejects.toThrow("new round has begun");
  await expect(review(ann, 2, 5, { roundId })).rejects.toThrow("new round has begun");
  expect([await numbers(ann), await numbers(bob)]).toEqual([
    [2, 3, 5],
    [2, 5],
  ]);
  expect((await rankingOf(scope)).size).toBe(4);
  await review(ann, 2, 5);
  expect([...(await rankingOf(scope)).keys()]).toEqual([talks[1].id]);
  const first = await listRanking(scope, rankingFilterSchema.parse({ round: 1, state: "submitted" }));
  expect(first.rows.map(({ rank, number }) => [rank, number])).toEqual([
    [1, 3],
    [2, 2],
    [3, 1],
  ]);
});

test("exports keep text as text", async () => {
  const { scope, ann } = await setUp(2);
  await review(ann, 2, 4, { comment: '=1+1, "quoted"\n日本語' });
  const round = await currentRound(db(), scope.event.id);
  const rows = async (write) => parse(await write(scope, round), { bom: true, columns: true });
  expect(await rows(reviewsCsv)).toMatchObject([
    { Proposal: "2", "Mark: Overall": "4", Comment: `'=1+1, "quoted"\n日本語` },
  ]);
  expect(await rows(rankingCsv)).toMatchObject([
    { Rank: "1", Proposal: "2", "Corrected score": "4" },
    { Rank: "", Proposal: "1", Reviews: "0" },
  ]);
});

test("2,000 proposals with 10,000 reviews take as many queries as 20", { timeout: 180_000 }, async () => {
  async function queriesWith(count) {
    const scope = await anEvent();
    await seedProposals(scope, Array(count).fill({ abstract: "Short." }));
    const [reviewer] = await seedReviews(scope, { reviewers: 10 });
    const counts = [];
    for (const work of [
      () => queue(reviewer),
      () => queue(reviewer, { q: "backups" }),
      () => sheetFor(reviewer, 7),
      () => review(reviewer, 7, 4),
      () => listRanking(scope, rankingFilterSchema.parse({})),
      () => reviewProgress(scope),
      () => reviewerProgress(scope),
      () => listWithheld(scope, 1),
      () => listNearDuplicates(scope, 1),
    ])
      counts.push(await countQueries(work));
    expect((await reviewProgress(scope)).reviews).toBeGreaterThanOrEqual(count * 5);
    return counts;
  }
  expect(await queriesWith(2_000)).toEqual(await queriesWith(20));
});
