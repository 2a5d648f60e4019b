import { expect, test } from "vitest";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent, TALK } from "@/lib/testing/factories";
import { listNearDuplicates, nearDuplicatesOf } from "./near-duplicates";
import { seedProposals } from "./testing/seed";

withFreshDatabase();

const CHINESE = "本演講介紹如何每晚還原資料庫備份來驗證備份，並比較三種建立一致快照的方法，最後說明怎樣測量復原時間。";

test("a reworked copy is pointed out in any script, but not a talk on the same subject or a bare title", async () => {
  const scope = await anEvent();
  await seedProposals(await anEvent(), [TALK]);
  const talks = await seedProposals(scope, [
    TALK,
    {
      title: "Database backups",
      abstract: "A busy database needs a snapshot. Learn to restore backups after an outage.",
    },
    { title: "Restore it!", abstract: `${TALK.abstract.toUpperCase().replace("THREE", "four")} Bring questions.` },
    { title: "備份", abstract: CHINESE },
    { title: "備份與還原", abstract: CHINESE.replace("三種", "四種") },
    ...Array(2).fill({ title: "Lightning talks", abstract: "" }),
  ]);
  const { rows } = await listNearDuplicates(scope, 1);
  expect(rows.map(({ shown }) => shown.map(({ number }) => number))).toEqual([
    [1, 3],
    [4, 5],
  ]);
  expect(await nearDuplicatesOf(scope, talks[2].id)).toMatchObject({ total: 1, shown: [{ number: 1 }] });
  expect((await nearDuplicatesOf(scope, talks[1].id)).total).toBe(0);
});

test("a flood of one text is one group, of which a few are shown", async () => {
  const scope = await anEvent();
  await seedProposals(scope, Array(40).fill({}));
  const { rows } = await listNearDuplicates(scope, 1);
  expect(rows.map(({ shown, total }) => [shown.length, total])).toEqual([[10, 40]]);
});
