import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { at, edit } from "@/lib/schedule/testing/schedules";
import { withFreshDatabase } from "@/lib/testing/database";
import { release } from "@/lib/testing/factories";
import { changeTakeDown } from "./take-down";
import { aReleasedProgramme, goBack, rewrite } from "./testing/releases";

withFreshDatabase();

const mails = () => db().mail.findMany({ where: { kind: "slot_moved" } });

test("a move drafts one mail, with both places and none of the submitter's words", async () => {
  const { scope, talks, annex } = await aReleasedProgramme();
  await rewrite(scope, talks[1], { title: "Only its title changed" });
  await edit(scope, 1, { roomId: annex, start: at(scope, "11:00") });
  expect(await release(scope)).toMatchObject({ drafts: 1 });
  const [mail, ...others] = await mails();
  expect(others).toEqual([]);
  expect(mail).toMatchObject({ state: "draft", recipient: "ada@example.org", proposalId: talks[0].id });
  expect(mail.body).toMatch(/Before: Monday,? 1 June, 09:00–09:30, Hall\nNow: Monday,? 1 June, 11:00–11:30, Annex/);
  expect(mail.subject + mail.body).not.toMatch(/Talk 1|Ada|backups/);
});

test("a second move or a rollback replaces an unsent draft, and leaves a sent mail alone", async () => {
  const { scope } = await aReleasedProgramme();
  for (const time of ["11:00", "11:30"]) {
    await edit(scope, 1, { start: at(scope, time) });
    await release(scope);
  }
  expect((await mails()).map(({ body }) => /Now: .*?(\d\d:\d\d)/.exec(body)[1])).toEqual(["11:30"]);
  await db().mail.updateMany({ where: { kind: "slot_moved" }, data: { state: "sent" } });
  await goBack(scope, 1);
  expect((await mails()).map(({ state }) => state).sort()).toEqual(["draft", "sent"]);
});

test("a speaker who has not been told of the acceptance gets none", async () => {
  const { scope } = await aReleasedProgramme();
  await db().proposal.updateMany({ data: { announcedState: "submitted" } });
  await edit(scope, 1, { start: at(scope, "11:00") });
  await release(scope);
  expect(await mails()).toEqual([]);
});

test("a draft goes when its session is dropped or taken down", async () => {
  const { scope, talks, annex } = await aReleasedProgramme();
  for (const number of [1, 2]) await edit(scope, number, { roomId: annex });
  await release(scope);
  expect(await mails()).toHaveLength(2);
  await changeTakeDown(scope, { proposalId: talks[0].id, step: "hide_session" });
  await decide(scope, [talks[1].id], "rejected");
  await release(scope);
  expect(await mails()).toEqual([]);
});
