import { expect, test } from "vitest";
import { removeMember } from "@/lib/auth/team";
import { db } from "@/lib/platform/runtime";
import { withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent } from "@/lib/testing/factories";
import { assignByHand, assignReviewers, clearAssignments } from "./assign";
import { reviewerProgress } from "./progress";
import { openDesk } from "./projection";
import { ownProgress } from "./queue";
import { saveRemit } from "./remits";
import { review, seedProposals, setRound, sheetFor } from "./testing/seed";

withFreshDatabase();

async function setUp(talks, reviewers, reviewsWanted) {
  const scope = await anEvent();
  await setRound(scope, { reviewsWanted });
  const team = [];
  while (team.length < reviewers) team.push(await aMember(scope, "reviewer"));
  return { scope, team, talks: await seedProposals(scope, talks) };
}

async function assignedTo({ userId }) {
  const rows = await db().assignment.findMany({ where: { reviewerId: userId }, include: { proposal: true } });
  return rows.map(({ proposal }) => proposal.number).sort();
}

test("assignment is even, follows tracks and languages, and changes nothing when run again", async () => {
  const languages = ["pt-BR", "en", "en", "en", "en", "pt"];
  const { scope, team } = await setUp(
    languages.map((language) => ({ language })),
    3,
    1,
  );
  await aMember(scope, "organizer");
  const [data, security] = await db().track.findMany({ orderBy: { position: "asc" } });
  const remits = [{ languages: ["pt"] }, { trackIds: [data.id] }, { trackIds: [security.id] }];
  for (const [at, remit] of remits.entries())
    await saveRemit(scope, { userId: team[at].userId, takesPart: true, ...remit });
  expect(await assignReviewers(scope)).toEqual({ added: 6, short: 0 });
  expect(await assignReviewers(scope)).toEqual({ added: 0, short: 0 });
  expect(await Promise.all(team.map(assignedTo))).toEqual([
    [1, 6],
    [3, 5],
    [2, 4],
  ]);
  await setRound(scope, { reviewsWanted: 2 });
  expect(await assignReviewers(scope)).toEqual({ added: 2, short: 4 });
});

test("one who declares a conflict or leaves the team is replaced", async () => {
  const { scope, team, talks } = await setUp([{}], 3, 1);
  const [first, second, third] = team;
  const give = ({ userId }) => assignByHand(scope, { proposalId: talks[0].id, reviewerId: userId });
  await give(first);
  await give(second);
  await review(first, 1, 0, { outcome: "conflict" });
  await expect(give(first)).rejects.toThrow("conflict of interest");
  await expect(give(await aMember(scope, "tester"))).rejects.toThrow("not a reviewer");
  await removeMember(scope, { userId: second.userId, role: "reviewer" });
  await assignReviewers(scope);
  expect(await Promise.all(team.map(assignedTo))).toEqual([[], [], [1]]);
  const progress = await reviewerProgress(scope);
  expect([first, third].map((it) => progress.find(({ userId }) => userId === it.userId))).toMatchObject([
    { passed: 1, waiting: 0 },
    { passed: 0, waiting: 1 },
  ]);
});

test("assignments are a reviewer's queue, and can be all that they may see", async () => {
  const { scope, team, talks } = await setUp([{}, {}, {}], 1, 1);
  const [reviewer] = team;
  await assignByHand(scope, { proposalId: talks[1].id, reviewerId: reviewer.userId });
  expect(await ownProgress(await openDesk(reviewer))).toEqual({ todo: 1, done: 0 });
  expect(await sheetFor(reviewer, 1)).not.toBeNull();
  await setRound(scope, { onlyAssigned: true });
  expect(await sheetFor(reviewer, 1)).toBeNull();
  await expect(review(reviewer, 1, 3)).rejects.toThrow("not open to you");
  await review(reviewer, 2, 3);
  await clearAssignments(scope);
  expect(await ownProgress(await openDesk(reviewer))).toEqual({ todo: 0, done: 1 });
});
