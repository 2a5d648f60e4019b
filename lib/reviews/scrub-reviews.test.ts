import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { erasePerson } from "@/lib/speakers/erasure/erase";
import { withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent, submit, TALK } from "@/lib/testing/factories";
import { readRedaction, saveRedaction } from "./redaction";
import { review } from "./testing/seed";

withFreshDatabase();

const LEAVER = { name: "Zebulon Quarrington", email: "zq@example.org", biography: "" };

test.each([
  ["alone", [LEAVER], 0],
  ["with another", [LEAVER, ...TALK.speakers], 1],
])("erasing a speaker who is on a talk %s leaves their name in no review or copy", async (_, speakers, reviewsLeft) => {
  const scope = await anEvent();
  const talk = { ...TALK, abstract: `${LEAVER.name} shows how.` };
  const { id, revisionId } = await submit(scope, { ...talk, speakers: [LEAVER] });
  await editProposal(scope, id, revisionId, { ...talk, speakers });
  await saveRedaction(scope, { ...talk, revisionId: (await readRedaction(scope, id)).revisionId });
  await review(await aMember(scope, "reviewer"), 1, 4, { comment: `${LEAVER.name} speaks well.` });
  const stored = async () => JSON.stringify([await db().review.findMany(), await db().reviewCopy.findMany()]);
  expect((await stored()).match(/quarrington/gi)).toHaveLength(3);

  await erasePerson(scope, (await db().speaker.findFirstOrThrow({ where: { email: LEAVER.email } })).id);
  expect(await stored()).not.toMatch(/quarrington/i);
  expect(await db().review.count()).toBe(reviewsLeft);
});
