import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { readOwnProposal } from "@/lib/proposals/read-proposal";
import { send } from "@/lib/speakers/testing/speakers";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent } from "@/lib/testing/factories";
import { archiveOf, exportText, importInto, QUEUES, sheet } from "./testing/imports";

withFreshDatabase();

test("a decision typed into the exported sheet stays private, and gets its draft mail", async () => {
  const scope = await anEvent();
  const { id, speaker } = await send(scope);
  const edited = (await exportText(scope.event.slug, "csv")).replace("submitted", "rejected");
  await importInto(scope.event.slug, edited, { accept: "all" });
  expect((await db().proposal.findUniqueOrThrow({ where: { id } })).state).toBe("rejected");
  expect((await readOwnProposal(speaker)).state).toBe("submitted");
  expect(await db().mail.count({ where: { proposalId: id, state: "draft", announces: true } })).toBe(1);
});

test.each(["accepted", "rejected"])(
  "our own JSON announces a changed decision only if it was announced there: %s",
  async (told) => {
    await importInto("conf", sheet(QUEUES));
    const archive = await archiveOf("conf");
    Object.assign(archive.sessions[0], { state: "rejected", announcedState: told });
    await importInto("conf", JSON.stringify(archive), { accept: "all" });
    expect(await db().proposal.findFirstOrThrow()).toMatchObject({ state: "rejected", announcedState: told });
  },
);
