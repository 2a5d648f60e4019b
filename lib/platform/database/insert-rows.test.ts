import { expect, it } from "vitest";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent } from "@/lib/testing/factories";
import { db } from "../runtime";
import { insertRows } from "./insert-rows";

withFreshDatabase();

const AT = new Date("2027-03-14T09:00:00.120Z");
const TEXTS = ['"); DROP TABLE "Slot"; -- ? $1', "\\u0000 \\ \n\t\u001b 😀 \u2028", '{"a":1}', "12", "null", ""];

it("stores what createMany would: text, dates, flags, nulls and defaults", async () => {
  const eventId = (await anEvent()).event.id;
  const rows = (prefix) =>
    TEXTS.map((title, n) => ({
      id: prefix + n,
      eventId,
      title,
      start: n % 2 ? AT : null,
      pinned: n % 3 ? n > 2 : undefined,
    }));
  await db().slot.createMany({ data: rows("a") });
  await insertRows(db(), "Slot", rows("b"));
  const stored = (prefix, where) =>
    db().slot.findMany({ where: { id: { startsWith: prefix }, ...where }, omit: { id: true }, orderBy: { id: "asc" } });
  expect(await stored("b")).toEqual(await stored("a"));
  expect(await stored("b", { start: AT })).toHaveLength(3);
});

it("stores JSON as JSON, and keeps the table's constraints", async () => {
  const eventId = (await anEvent()).event.id;
  const row = {
    eventId,
    sequence: 99,
    at: AT,
    kind: "import",
    actor: "cli",
    hash: "",
    facts: { texts: TEXTS, share: 0.1234, none: null },
  };
  await insertRows(db(), "LedgerEntry", [row]);
  expect(await db().ledgerEntry.findFirst({ where: { sequence: 99 } })).toMatchObject(row);
  await expect(insertRows(db(), "LedgerEntry", [row])).rejects.toThrow(/unique/i);
});
