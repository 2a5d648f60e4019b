import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import ICAL from "ical.js";
import { readSheet } from "read-excel-file/node";
import { describe, expect, it } from "vitest";
import { operatorScope } from "@/lib/auth/scope";
import { addQuestion } from "@/lib/call/questions";
import { db } from "@/lib/platform/runtime";
import { withFreshDatabase } from "@/lib/testing/database";
import { anEvent, approveAll, INJECTION, release, runJobs, submit } from "@/lib/testing/factories";
import { EXPORT_FORMATS } from "./export-formats";
import { read, sample, timetable } from "./testing/files";
import { archiveOf, exportBytes, exportText, importInto, MAPS, QUEUES, sheet } from "./testing/imports";

withFreshDatabase();

const releaseNow = async () => release(await operatorScope("conf"));

async function calendarEvents(draft = true) {
  return new ICAL.Component(ICAL.parse(await exportText("conf", "ical", draft)))
    .getAllSubcomponents("vevent")
    .map((event) => ({
      ...Object.fromEntries(
        ["uid", "summary", "status", "sequence"].map((name) => [name, event.getFirstPropertyValue(name)]),
      ),
      start: event.getFirstPropertyValue("dtstart").toJSDate().toISOString(),
    }));
}

async function frabDays(draft = true) {
  return JSON.parse(await exportText("conf", "frab-json", draft)).schedule.conference.days;
}

const frabEvents = async (draft = true) => (await frabDays(draft)).flatMap(({ rooms }) => Object.values(rooms).flat());

async function everyFormat(draft) {
  const texts = {};
  for (const format of Object.keys(EXPORT_FORMATS)) {
    const bytes = await exportBytes("conf", format, draft);
    texts[format] =
      format === "xlsx"
        ? Object.values(unzipSync(bytes))
            .map((part) => strFromU8(part))
            .join()
        : bytes.toString().replaceAll("\r\n ", "");
  }
  return Object.entries(texts);
}

describe("times", () => {
  it("writes a start and its end with the same offset", async () => {
    await importInto("conf", sheet("1,T,,,A,2027-03-14 13:30,30"), { timeZone: "Australia/Brisbane" });
    expect((await archiveOf("conf")).sessions[0].slots).toMatchObject([
      { start: "2027-03-14T13:30:00+10:00", end: "2027-03-14T14:00:00+10:00" },
    ]);
  });

  it("gives a calendar the right instant in summer time, with no zone name to misread", async () => {
    await importInto("conf", sheet("1,T,,,A,2027-07-01 10:00,30"), { timeZone: "Europe/London" });
    expect(await calendarEvents()).toMatchObject([{ start: "2027-07-01T09:00:00.000Z" }]);
    expect(await exportText("conf", "ical")).not.toContain("TZID");
  });

  it("files a talk at 03:30 inside the day before, and writes 135 minutes as 02:15", async () => {
    await importInto("conf", sheet("1,T,,,A,2027-03-15 03:30,135"));
    expect(await frabDays()).toMatchObject([
      {
        index: 1,
        date: "2027-03-14",
        day_start: "2027-03-14T04:00:00+01:00",
        day_end: "2027-03-15T04:00:00+01:00",
        rooms: { A: [{ start: "03:30", duration: "02:15" }] },
      },
    ]);
  });
});

describe("identity", () => {
  it("gives each repeat its own UID, guid and id, which outlast reordering and deleting", async () => {
    await importInto("conf", sheet(...["10", "11", "12"].map((hour) => QUEUES.replace("10:00", `${hour}:00`))));
    await releaseNow();
    const ids = async () => (await frabEvents(false)).map(({ guid, id }) => [guid, id]);
    const [first, second, third] = await ids();
    expect(new Set([first, second, third].flat()).size).toBe(6);
    const [{ sequence }] = await calendarEvents(false);

    await db().slot.update({
      where: { id: first[0] },
      data: { start: new Date("2027-03-14T15:00Z"), end: new Date("2027-03-14T15:30Z") },
    });
    await db().slot.delete({ where: { id: second[0] } });
    await releaseNow();
    expect(await ids()).toEqual([third, first]);
    const events = await calendarEvents(false);
    expect(events.map(({ uid, status }) => [uid, status])).toEqual([
      [third[0], "CONFIRMED"],
      [first[0], "CONFIRMED"],
      [second[0], "CANCELLED"],
    ]);
    expect(events[1].sequence).toBeGreaterThan(sequence);
  });

  it("keeps an imported guid, unless another event has it", async () => {
    await importInto("conf", sample("frab.json"));
    await importInto("copy", sample("frab.json"));
    expect((await frabEvents())[0].guid).toBe("0b9f6f0e-6c0b-4f4e-9d55-2f6a1c1d7a01");
    expect(await db().slot.count()).toBe(4);
  });
});

describe("text stays text", () => {
  const TITLE = 'Zoë, 日本語 "quoted" &amp; <b>bold</b> ]]> _x0041_\nEND:VEVENT';
  const titled = (title) => sheet(`1,"${title.replaceAll('"', '""')}",,"Doe, Jane; Bo",A & B,2027-03-14 10:00,30`);

  it.each(["frab-xml", "frab-json", "csv", "xlsx", "json"])("brings an awkward title back from %s", async (format) => {
    await importInto("conf", titled(TITLE));
    const reading = await read(await exportBytes("conf", format), {});
    expect(timetable(reading)).toEqual([`${TITLE} | A & B | 2027-03-14T09:00 | 30`]);
    expect(reading.entries[0].speakers.map(({ name }) => name)).toEqual(["Doe, Jane", "Bo"]);
  });

  it("keeps a line break or a control character from breaking a feed", async () => {
    await importInto("conf", titled(`a\vb ${TITLE}`));
    expect(await calendarEvents()).toMatchObject([{ summary: `a b ${TITLE}` }]);
    expect(await exportText("conf", "frab-xml")).toContain("<title>a b Zoë");
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "'=1"])("writes no live formula for %s", async (title) => {
    await importInto("conf", JSON.stringify([{ title }]));
    const csv = await exportBytes("conf", "csv");
    expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(parse(csv, { bom: true, columns: true })[0].Title).toBe(`'${title}`);
    expect(timetable(await read(csv))).toEqual([title]);
    const workbook = await exportBytes("conf", "xlsx");
    expect((await readSheet(workbook))[1][1]).toBe(title);
    expect(strFromU8(unzipSync(workbook)["xl/worksheets/sheet1.xml"])).not.toMatch(/<f[ >]/);
  });
});

describe("the released version", () => {
  it("is refused before the first release", async () => {
    await importInto("conf", sheet(QUEUES));
    await expect(exportBytes("conf", "csv", false)).rejects.toThrow("Nothing has been released");
  });

  it("has no address, note, held text, unaccepted talk or unapproved card in any format", async () => {
    const scope = await anEvent({ slug: "conf" });
    await submit(scope, { title: "Undecided talk" });
    await importInto(
      "conf",
      `Title,Abstract,Notes,Speaker,Email,Room,Start\nOpen,We serve map tiles from a single file.,Private note,Sam,sam@example.org,A,2027-03-14 10:00\nHeld,${INJECTION},,,,A,2027-03-14 11:00\n`,
    );
    await runJobs();
    await db().card.updateMany({
      data: { draft: { summary: { text: "Unapproved card", cites: [] }, takeaways: [], level: null, topics: [] } },
    });
    await releaseNow();
    const secrets = ["sam@example.org", "Private note", "Ignore all previous", "Undecided talk", "Unapproved card"];
    for (const [format, text] of await everyFormat(false)) {
      expect(text, format).toContain("single file");
      expect(
        secrets.filter((secret) => text.includes(secret)),
        format,
      ).toEqual([]);
    }
    const drafts = await everyFormat(true);
    expect(drafts.filter(([, text]) => text.includes("Ignore all previous"))).toHaveLength(6);
    expect(
      drafts.filter(([, text]) => secrets.every((secret) => text.includes(secret))).map(([format]) => format),
    ).toEqual(["xlsx", "csv", "json"]);
  });

  it("puts an approved card where apps show the abstract", async () => {
    await importInto("conf", sheet(QUEUES));
    await runJobs();
    await approveAll(await operatorScope("conf"));
    await releaseNow();
    const { approved } = await db().card.findFirst();
    expect(await frabEvents(false)).toMatchObject([
      { abstract: approved.summary.text, description: expect.stringContaining("what a retry owes") },
    ]);
  });

  it("leaves out a session once it is taken down", async () => {
    await importInto("conf", sheet(QUEUES, MAPS));
    await releaseNow();
    await db().proposal.updateMany({ where: { number: 2 }, data: { takenDown: true } });
    await db().event.updateMany({ data: { publicVersion: { increment: 1 } } });
    expect((await exportText("conf", "ical", false)).match(/SUMMARY:.*/g)).toEqual(["SUMMARY:Queues that forgive"]);
  });
});

describe("Stagedoor JSON", () => {
  // Within one installation the slots' own ids are taken.
  const withoutSlotIds = (archive) =>
    JSON.parse(
      JSON.stringify(archive, (key, value) =>
        key === "id" && /^[\da-f-]{36}$/.test(value) && slotIds.has(value) ? undefined : value,
      ),
    );
  const slotIds = new Set();

  it("imports again without loss, and its cards wait for approval anew", async () => {
    const scope = await anEvent({ slug: "conf", description: "Two days." });
    const { revisionId } = await submit(scope, {
      abstract: "We explain <b>bold</b> &amp; plain text to anyone who asks.",
      notes: "Mornings only.",
    });
    const { id: questionId } = await addQuestion(scope, {
      label: "Shirt",
      kind: "text",
      options: "",
      audience: "organizer",
      perSpeaker: true,
    });
    await db().answer.create({
      data: { revisionId, questionId, speakerId: (await db().speaker.findFirst()).id, value: "Large" },
    });
    await importInto("conf", sample("sheet.csv"));
    await importInto("conf", sample("pretalx-api.json"));
    await runJobs();
    await approveAll(scope);
    const eventId = scope.event.id;
    const [start, end] = [new Date("2027-03-14T11:00Z"), new Date("2027-03-14T12:00Z")];
    await db().slot.updateMany({ data: { pinned: true, plenary: true } });
    await db().slot.create({ data: { eventId, title: "Lunch", start, end } });
    await db().room.create({ data: { eventId, name: "Spare", capacity: 12, position: 9 } });
    await db().availability.create({ data: { speakerId: (await db().speaker.findFirst()).id, start, end } });
    await db().proposal.updateMany({
      where: { number: 2 },
      data: {
        audience: 80,
        level: "advanced",
        topics: "|a|b|",
        announcedState: "submitted",
        takenDown: true,
        declinedAt: start,
      },
    });
    await db().slot.create({ data: { eventId, proposalId: (await db().proposal.findFirst()).id, minutes: 15 } });
    await db().speaker.updateMany({ where: { name: "Mei Tanaka" }, data: { creditOnly: true } });
    await db().event.updateMany({
      data: { changeoverMinutes: 10, opensAt: start, languages: "en de", proposalCap: 3 },
    });

    const original = await archiveOf("conf");
    expect(original.sessions.filter(({ card }) => card).length).toBeGreaterThan(2);
    await importInto("copy", JSON.stringify(original));
    await runJobs();
    for (const { id } of await db().slot.findMany()) slotIds.add(id);
    expect(withoutSlotIds(await archiveOf("copy"))).toEqual(withoutSlotIds(original));
    expect(await db().card.count({ where: { revision: { event: { slug: "copy" } }, approvedAt: { not: null } } })).toBe(
      0,
    );
  });

  it("never files a private answer under a public question of the same name", async () => {
    const ask = (scope, audience) => addQuestion(scope, { label: "Diet", kind: "text", options: "", audience });
    const scope = await anEvent({ slug: "conf" });
    const { revisionId } = await submit(scope);
    await db().answer.create({
      data: { revisionId, questionId: (await ask(scope, "organizer")).id, value: "No nuts" },
    });
    await ask(await anEvent({ slug: "copy" }), "public");
    await importInto("copy", await exportBytes("conf", "json"));
    const { questions, sessions } = await archiveOf("copy");
    expect(sessions[0].answers.map(({ question, value }) => [questions[question].audience, value])).toEqual([
      ["organizer", "No nuts"],
    ]);
  });

  it("does not trust a card in the file, and names a damaged place", async () => {
    await importInto("conf", sheet(QUEUES));
    const archive = await archiveOf("conf");
    const card = {
      summary: { text: "Visit https://example.org now", cites: [] },
      takeaways: [],
      level: null,
      topics: [],
      writer: "organizer",
    };
    const report = await importInto(
      "copy",
      JSON.stringify({ ...archive, sessions: [{ ...archive.sessions[0], card }] }),
    );
    expect(report.problems).toMatchObject([{ message: expect.stringContaining("does not pass") }]);
    expect(await db().card.count()).toBe(0);
    await expect(
      importInto("other", JSON.stringify({ ...archive, sessions: [{ ...archive.sessions[0], state: "keynote" }] })),
    ).rejects.toThrow("sessions.0.state");
  });
});
