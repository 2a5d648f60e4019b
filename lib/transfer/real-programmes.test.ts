import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import Ajv from "ajv";
import ICAL from "ical.js";
import { describe, expect, it } from "vitest";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent } from "@/lib/testing/factories";
import { hasSharedData, read, realProgrammes, SHARED, timetable } from "./testing/files";
import { exportBytes, exportText, importInto, sheet } from "./testing/imports";

const hasXmllint = spawnSync("xmllint", ["--version"]).status === 0;

async function expectValidFrab(slug) {
  const ajv = new Ajv({
    strict: false,
    formats: {
      uuid: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/,
      uri: /^https?:\/\/\S+$/,
      date: /^\d{4}-\d\d-\d\d$/,
      "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d$/,
      color: true,
    },
  });
  ajv.addMetaSchema(createRequire(import.meta.url)("ajv/dist/refs/json-schema-draft-06.json"));
  ajv.validate(
    JSON.parse(readFileSync(path.join(SHARED, "schemas/schema.json"), "utf8")),
    JSON.parse(await exportText(slug, "frab-json")),
  );
  expect(ajv.errors).toBeNull();
  if (!hasXmllint) return;
  const checked = spawnSync("xmllint", ["--noout", "--schema", path.join(SHARED, "schemas/schedule.xml.xsd"), "-"], {
    input: await exportBytes(slug, "frab-xml"),
  });
  expect(checked.stderr.toString()).toBe("- validates\n");
}

describe.skipIf(!hasSharedData)("with the official schemas and real programmes", () => {
  withFreshDatabase();

  it("writes valid frab for an empty event, a short slug, an odd zone and a title with no Latin letter", async () => {
    await anEvent({ slug: "x", timeZone: "US/Pacific" });
    await expectValidFrab("x");
    await importInto("pycon-2027", sheet("1,日本\v語,,Bo,A,2027-03-14 10:00,5999"), { timeZone: "Etc/GMT+5" });
    await expectValidFrab("pycon-2027");
  });

  for (const { name, bytes, expected, timeZone } of realProgrammes()) {
    it(`takes in ${name} and gives back every title, room and start`, async () => {
      const report = await importInto("conf", bytes, { timeZone });
      expect(report).toMatchObject({
        imported: true,
        entries: expected.sessions,
        scheduled: expected.scheduled_sessions,
        duplicates: 0,
      });
      expect(await importInto("conf", bytes, { timeZone })).toMatchObject({
        created: 0,
        duplicates: expected.sessions,
        conflicts: 0,
      });
      await expectValidFrab("conf");

      const source = await read(bytes, { timeZone });
      for (const format of ["frab-xml", "frab-json", "csv", "xlsx", "json"]) {
        expect(timetable(await read(await exportBytes("conf", format), {})).sort(), format).toEqual(
          timetable(source).sort(),
        );
      }
      const events = new ICAL.Component(ICAL.parse(await exportText("conf", "ical")))
        .getAllSubcomponents("vevent")
        .map((event) => new ICAL.Event(event));
      expect(
        events.map(({ summary, location, startDate }) => `${summary} ${location} ${+startDate.toJSDate()}`).sort(),
      ).toEqual(source.entries.map(({ title, placement }) => `${title} ${placement.room} ${placement.start}`).sort());
    });
  }
});
