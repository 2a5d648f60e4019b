import { expect, test } from "vitest";
import { operatorScope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { withFreshDatabase } from "@/lib/testing/database";
import { anAcceptedTalk, anEvent, approveAll, ledgerOf, release } from "@/lib/testing/factories";
import { changeEvent } from "./change-event";
import { verifyLedger } from "./verify-ledger";

withFreshDatabase();

async function aHistory() {
  const scope = await anEvent();
  await anAcceptedTalk(scope);
  await approveAll(scope);
  await release(scope);
  return { scope, verify: async (heads) => verifyLedger(await operatorScope(scope.event.slug), heads) };
}

test("each step of a proposal is an entry, and its text is only in erasable records", async () => {
  const { scope, verify } = await aHistory();
  const entries = await ledgerOf(scope);
  expect(entries.map(({ kind }) => kind).join(" ")).toBe(
    "event_created verdict card decision approval_requested approval_granted execution release",
  );
  expect(JSON.stringify(await db().ledgerEntry.findMany())).not.toMatch(/backups|Quill/i);
  await db().ledgerRecord.deleteMany();
  expect(await verify()).toMatchObject({ fault: null, length: entries.length, head: entries.at(-1).hash });
});

test.each([
  [
    "Entry 2 was altered.",
    () => db().ledgerEntry.updateMany({ where: { sequence: 2 }, data: { facts: { verdict: "hold" } } }),
  ],
  [
    "Entry 4 was altered.",
    () => db().ledgerEntry.updateMany({ where: { sequence: 4 }, data: { actor: "user:other" } }),
  ],
  ["Entry 3 is missing.", () => db().ledgerEntry.deleteMany({ where: { sequence: 3 } })],
  ["Entry 8 is missing.", () => db().ledgerEntry.deleteMany({ where: { sequence: 8 } })],
  ["The record of entry 3 was altered.", () => db().ledgerRecord.updateMany({ data: { body: "{}" } })],
])("tampering is found: %s", async (fault, tamper) => {
  const { verify } = await aHistory();
  await tamper();
  expect((await verify()).fault).toBe(fault);
});

test("a chain that was cut off neatly no longer holds the noted head", async () => {
  const { scope, verify } = await aHistory();
  const [before, last] = (await ledgerOf(scope)).slice(-2);
  expect((await verify([last.hash])).headsFound).toEqual([last.hash]);
  await db().ledgerEntry.deleteMany({ where: { sequence: last.sequence } });
  await db().event.updateMany({ data: { ledgerLength: before.sequence, ledgerHead: before.hash } });
  expect(await verify([last.hash])).toMatchObject({ fault: null, headsFound: [] });
});

test("a change that fails leaves no entry", async () => {
  const scope = await anEvent();
  const failing = changeEvent(scope, async ({ record }) => {
    record({ kind: "decision" });
    throw new Error("fails");
  });
  await expect(failing).rejects.toThrow("fails");
  expect(await ledgerOf(scope, "decision")).toEqual([]);
});

test("a read does not wait behind a queue of changes, and a change that fails holds up no other", async () => {
  const scope = await anEvent();
  let begun = 0;
  const changes = Array.from({ length: 40 }, () =>
    changeEvent(scope, async () => {
      if (++begun === 2) throw new Error("planted");
    }),
  );
  const settled = Promise.allSettled(changes);
  await Promise.any(changes);
  await db().event.count();
  expect(begun).toBeLessThan(25);
  expect((await settled).filter(({ status }) => status === "fulfilled")).toHaveLength(39);
});
