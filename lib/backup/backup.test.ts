import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { approve } from "@/lib/approvals/decide-approval";
import { grantMandate } from "@/lib/approvals/mandates";
import { renewExpired } from "@/lib/approvals/renew-approvals";
import { classifiesByItself } from "@/lib/approvals/testing/proposing";
import { createToken, tokenScope } from "@/lib/auth/api-tokens";
import { operatorScope } from "@/lib/auth/scope";
import { makeSignInLink, signInWithLink } from "@/lib/auth/sign-in";
import { deliverNextMail } from "@/lib/mail/deliver-mail";
import { verifyLedger } from "@/lib/ledger/verify-ledger";
import { openRuntime, openSqlite } from "@/lib/platform/open-runtime";
import { db, runtime } from "@/lib/platform/runtime";
import { emptyInstallation } from "@/lib/platform/testing/empty-installation";
import { loadSample } from "@/lib/sample/load-sample";
import { withFreshDatabase } from "@/lib/testing/database";
import {
  aMember,
  anAcceptedTalk,
  anEvent,
  approveAll,
  published,
  release,
  runJobs,
  submit,
  waiting,
} from "@/lib/testing/factories";
import { backUp } from "./back-up";
import { restore } from "./restore";
import { listTables, readRows } from "./tables";

withFreshDatabase();

let folder, file;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "stagedoor-test-"));
  file = path.join(folder, "backup.db");
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Moves this test to another empty installation: on SQLite, or on the database that the tests run on. */
async function moveTo(kind) {
  await db().$disconnect();
  const target = await emptyInstallation();
  onTestFinished(target.remove);
  await openRuntime(kind === "sqlite" ? { ...target.settings, postgresUrl: null } : target.settings);
}

async function everything() {
  const schema = await openSqlite(path.join(folder, "schema.db"));
  const contents = {};
  for (const table of await listTables(schema).finally(() => schema.$disconnect())) {
    const rows = [];
    for await (const batch of readRows(db(), table)) rows.push(...batch);
    const keyOf = (row) => table.key.map((column) => String(row[column]).padStart(9)).join();
    contents[table.name] = rows.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }
  return contents;
}

test.each([
  ["sqlite", "the tested database"],
  ["the tested database", "sqlite"],
])("every row of every table comes across from %s to %s", async (from, to) => {
  await moveTo(from);
  const scope = await operatorScope(await loadSample("cli"));
  await aMember(scope, "reviewer");
  await submit(scope, { title: "Ünï 漢字 \u200c 🎉" });
  await db().counter.createMany({
    data: Array.from({ length: 4_001 }, (_, n) => ({ key: `k${n}`, used: n, endMinute: n })),
  });
  await runJobs();
  await approveAll(scope);
  await release(scope);
  while (await deliverNextMail());
  const [before, agenda] = [await everything(), await published(scope)];
  const [{ ledgerHead }] = await backUp(file);
  expect(statSync(file).mode & 0o077).toBe(0);

  await moveTo(to);
  await restore(file);
  const after = await everything();
  expect(after.LedgerEntry.pop()).toMatchObject({ kind: "restore" });
  expect(await verifyLedger(await operatorScope("demo"), [ledgerHead])).toMatchObject({
    fault: null,
    headsFound: [ledgerHead],
  });
  Object.assign(after.Event[0], { ledgerHead, ledgerLength: after.Event[0].ledgerLength - 1 });
  expect(after).toEqual(before);
  expect(await published(scope)).toEqual(agenda);
});

test("a backup taken among writes is whole", async () => {
  const scope = await anEvent();
  const writes = () => Array.from({ length: 8 }, () => submit(scope));
  await Promise.all([...writes(), backUp(file), ...writes()]);
  await moveTo("sqlite");
  await restore(file);
  const restored = await operatorScope(scope.event.slug);
  expect((await verifyLedger(restored)).fault).toBeNull();
  expect([await db().proposal.count(), await db().job.count()]).toEqual(Array(2).fill(restored.event.proposalCount));
});

test("a restore ends sign-ins, tokens, mandates and waiting approvals, and sends no mail", async () => {
  const scope = await anEvent();
  await anAcceptedTalk(scope);
  const [request] = await waiting(scope);
  await grantMandate(scope, { actions: ["classify"], perDay: 9, days: 9 });
  const token = await createToken(await aMember(scope, "organizer"), { name: "t", abilities: ["read"] });
  await signInWithLink((await makeSignInLink("a@example.org")).split("/").at(-1));
  const unusedLink = await makeSignInLink("a@example.org");
  await backUp(file);
  expect(readFileSync(file).includes(runtime().secret)).toBe(false);

  await moveTo("the tested database");
  await restore(file);
  expect([await db().session.count(), await tokenScope(token, "read"), await deliverNextMail()]).toEqual([
    0,
    null,
    false,
  ]);
  await expect(signInWithLink(unusedLink.split("/").at(-1))).rejects.toThrow("expired");
  await expect(approve(scope, request)).rejects.toThrow("restored");
  expect(await classifiesByItself(scope)).toBe(false);
  expect(await renewExpired(scope)).toBe(1);
});

test("nothing is overwritten, and a damaged file is refused", async () => {
  await anEvent();
  await backUp(file);
  await expect(backUp(file)).rejects.toThrow("exists already");
  await expect(restore(file)).rejects.toThrow("not empty");
  await moveTo("the tested database");
  for (const bytes of [readFileSync(file).subarray(0, 50_000), "not a database", ""]) {
    writeFileSync(`${file}.bad`, bytes);
    await expect(restore(`${file}.bad`)).rejects.toThrow("not a Stagedoor backup");
  }
  expect(await db().event.count()).toBe(0);
});
