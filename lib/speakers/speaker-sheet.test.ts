import { expect, test } from "vitest";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent, submit, TALK } from "@/lib/testing/factories";
import { speakerSheet } from "./speaker-sheet";

withFreshDatabase();

test("the speakers' sheet holds no control character", async () => {
  const scope = await anEvent();
  await submit(scope, { speakers: [{ ...TALK.speakers[0], biography: "Ada\x1b[2J runs\x9b2J databases." }] });
  expect(await speakerSheet(scope, { view: "all" })).toContain("Ada [2J runs 2J databases.");
});
