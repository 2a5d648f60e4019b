import { expect, test } from "vitest";
import { listEntries } from "@/lib/ledger/list-entries";
import { db } from "@/lib/platform/runtime";
import { withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent } from "@/lib/testing/factories";
import { assignByHand, assignReviewers } from "./assign";
import { rankingCsv, reviewsCsv } from "./export-reviews";
import { reviewerProgress, reviewProgress } from "./progress";
import { listRanking, rankingFilterSchema, rankingOf } from "./ranking";
import { reviewsOf } from "./read-reviews";
import { saveRemit } from "./remits";
import { roundToRank } from "./rounds";
import { review, seedProposals, sheetFor } from "./testing/seed";

withFreshDatabase();

const speakerOf = (proposalId) => ({ proposals: { some: { proposalId } } });
const WAYS = {
  account: (id, user) => db().speaker.updateMany({ where: speakerOf(id), data: { userId: user.id } }),
  address: (id, { email }) => db().speaker.updateMany({ where: speakerOf(id), data: { email } }),
  invitation: (id, { email }) => db().speakerInvitation.create({ data: { proposalId: id, email } }),
};

test.each(Object.keys(WAYS))(
  "an organizer with a talk by %s sees nothing of its reviews, and all of the rest",
  async (way) => {
    const scope = await anEvent();
    const [chair, reviewer] = [await aMember(scope, "organizer"), await aMember(scope, "reviewer")];
    const [own, other] = await seedProposals(scope, [{}, {}]);
    await WAYS[way](own.id, await db().user.findUniqueOrThrow({ where: { id: chair.userId } }));
    await review(reviewer, 2, 4, { comment: "About the other." });
    const round = await roundToRank(scope);
    const seen = async () => [
      [...(await rankingOf(chair))],
      await listRanking(chair, rankingFilterSchema.parse({})),
      await reviewsCsv(chair, round),
      await rankingCsv(chair, round),
      await reviewProgress(chair),
      await reviewerProgress(chair),
      await reviewsOf(chair, own.id),
      await sheetFor(chair, 1),
      await listEntries(chair, { proposalId: own.id, page: 1 }),
    ];
    await assignByHand(scope, { proposalId: own.id, reviewerId: reviewer.userId });
    const before = await seen();
    await review(reviewer, 1, 1, { comment: "About their own." });
    expect(await seen()).toEqual(before);
    expect(await reviewsCsv(chair, round)).toContain("About the other.");
    expect([...(await rankingOf(scope)).keys()]).toEqual([other.id, own.id]);

    await expect(review(chair, 1, 5)).rejects.toThrow("not open to you");
    await expect(assignByHand(chair, { proposalId: own.id, reviewerId: reviewer.userId })).rejects.toThrow("your own");
    await expect(assignByHand(scope, { proposalId: own.id, reviewerId: chair.userId })).rejects.toThrow("conflict");
    await saveRemit(scope, { userId: chair.userId, takesPart: true });
    await assignReviewers(scope);
    expect(await db().assignment.findMany({ where: { reviewerId: chair.userId } })).toEqual([
      { proposalId: other.id, reviewerId: chair.userId },
    ]);
  },
);

test("a score stops counting when its reviewer joins the talk", async () => {
  const scope = await anEvent();
  const reviewer = await aMember(scope, "reviewer");
  const [talk] = await seedProposals(scope, [{}]);
  await review(reviewer, 1, 5);
  await WAYS.account(talk.id, { id: reviewer.userId });
  expect((await rankingOf(scope)).size).toBe(0);
});
