import { execFile } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { changeEvent } from "@/lib/ledger/change-event";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent } from "@/lib/testing/factories";
import { take } from "../counters";
import { db, runtime } from "../runtime";

withFreshDatabase();

const row = (key) => ({ data: { key, used: 0, endMinute: 0 } });
const keys = async () => (await db().counter.findMany()).map(({ key }) => key);

test("another request's write survives a rollback, and sees nothing uncommitted", async () => {
  const progress = new EventEmitter();
  const written = once(progress, "written");
  const failing = db()
    .$transaction(async (tx) => {
      await tx.counter.create(row("rolled back"));
      progress.emit("written");
      await setTimeout(50);
      throw new Error("fails");
    })
    .catch(() => {});
  await written;
  const [seen] = await Promise.all([keys(), db().counter.create(row("acknowledged")), failing]);
  expect(seen).not.toContain("rolled back");
  expect(await keys()).toEqual(["acknowledged"]);
});

test("100 acknowledged writes racing failing nested creates are all kept", async () => {
  const session = { id: "twice", token: "twice", expiresAt: new Date() };
  const failing = (id) =>
    db().user.create({ data: { id, name: id, email: id, sessions: { create: [session, session] } } });
  await Promise.all(
    Array.from({ length: 100 }, (_, n) => [
      failing(`u${n}`).catch(() => {}),
      db()
        .counter.create(row(`k${n}`))
        .then(),
    ]).flat(),
  );
  expect([await db().counter.count(), await db().user.count()]).toEqual([100, 0]);
});

test("20 changes that read and then write lose no update", async () => {
  const scope = await anEvent();
  const addOne = ({ tx, event }) =>
    tx.event.update({ where: { id: event.id }, data: { changeoverMinutes: event.changeoverMinutes + 1 } });
  await Promise.all(Array.from({ length: 20 }, () => changeEvent(scope, addOne)));
  expect((await db().event.findFirstOrThrow()).changeoverMinutes).toBe(20);
});

test("a cap is exact under a race", async () => {
  const granted = await Promise.all(
    Array.from({ length: 30 }, () => take(db(), { name: "cap", limit: 20, windowMs: 1e12 }, 3)),
  );
  expect(granted.filter(Boolean)).toHaveLength(6);
});

test("two processes write at once with no error and no gap in the ledger", async () => {
  const { event } = await anEvent();
  const { dataFolder, postgresUrl } = runtime().settings;
  const env = { PATH: process.env.PATH, STAGEDOOR_DATA: dataFolder, DATABASE_URL: postgresUrl ?? "" };
  const script = path.join(import.meta.dirname, "../testing/write-entries.ts");
  const write = () => promisify(execFile)(process.execPath, ["--import", "tsx", script, event.id, "150"], { env });
  await Promise.all([write(), write()]);
  expect(await db().ledgerEntry.aggregate({ _count: true, _max: { sequence: true } })).toEqual({
    _count: 301,
    _max: { sequence: 301 },
  });
});

test.skipIf(process.env.TEST_POSTGRES_URL || !existsSync("/proc/self/fd"))(
  "transactions reuse one connection",
  async () => {
    await db().counter.count();
    const before = readdirSync("/proc/self/fd").length;
    for (let n = 0; n < 50; n += 1) await db().$transaction((tx) => tx.counter.create(row(`k${n}`)));
    expect(readdirSync("/proc/self/fd").length - before).toBeLessThan(5);
  },
);
