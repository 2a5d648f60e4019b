import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Connection from "libsql";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openRuntime } from "../open-runtime";
import { readSettings } from "../settings";
import { migrateSqlite } from "./sqlite";

let folder, file;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "stagedoor-test-"));
  file = path.join(folder, "test.db");
});
afterEach(() => rmSync(folder, { recursive: true }));

const migration = (name, sql) => ({ name, sql, checksum: `sum of ${name}` });
const rows = (table) => new Connection(file).prepare(`SELECT * FROM ${table}`).all();

const FIRST = migration(
  "1_first",
  `CREATE TABLE parent (id TEXT PRIMARY KEY);
   CREATE TABLE child (parent TEXT REFERENCES parent (id) ON DELETE CASCADE);
   INSERT INTO parent VALUES ('p'); INSERT INTO child VALUES ('p');`,
);

test("altering a table the way Prisma does keeps its children", async () => {
  const redefine = `PRAGMA foreign_keys = OFF;
    CREATE TABLE new_parent (id TEXT PRIMARY KEY, extra TEXT NOT NULL DEFAULT '');
    INSERT INTO new_parent (id) SELECT id FROM parent;
    DROP TABLE parent; ALTER TABLE new_parent RENAME TO parent;
    PRAGMA foreign_keys = ON;`;
  await migrateSqlite(file, [FIRST]);
  await migrateSqlite(file, [FIRST, migration("2_redefine", redefine)]);
  expect([rows("parent"), rows("child")]).toEqual([[{ id: "p", extra: "" }], [{ parent: "p" }]]);
});

test.each([
  ["fails halfway", "DELETE FROM child; NOT SQL", /syntax/],
  ["leaves orphans", "DELETE FROM parent", /without their parent/],
])("a migration that %s changes nothing", async (_, sql, message) => {
  await migrateSqlite(file, [FIRST]);
  await expect(migrateSqlite(file, [FIRST, migration("2_bad", sql)])).rejects.toThrow(message);
  expect([rows("parent").length, rows("child").length, rows("_prisma_migrations").length]).toEqual([1, 1, 1]);
});

test("a database from a newer version is refused", async () => {
  await migrateSqlite(file, [FIRST, migration("2_newer", "SELECT 1")]);
  await expect(migrateSqlite(file, [FIRST])).rejects.toThrow("another version");
});

test("the data folder may have any name, and only its owner can read it", async () => {
  const dataFolder = path.join(folder, "my data #1 100% é?");
  const { db } = await openRuntime(readSettings({ STAGEDOOR_DATA: dataFolder }));
  expect(await db.event.count()).toBe(0);
  await db.$disconnect();
  expect(["", "secret", "stagedoor.db"].map((name) => statSync(path.join(dataFolder, name)).mode & 0o077)).toEqual([
    0, 0, 0,
  ]);
});
