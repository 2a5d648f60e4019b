import { describe, expect, it } from "vitest";
import { operatorScope } from "@/lib/auth/scope";
import { verifyLedger } from "@/lib/ledger/verify-ledger";
import { db, runtime } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { settleRevision } from "@/lib/proposals/settle-conflict";
import { countQueries, travel, withFreshDatabase } from "@/lib/testing/database";
import { anEvent, INJECTION, runJobs, submit } from "@/lib/testing/factories";
import { ABANDONED_AFTER } from "./store/staging";
import { sample } from "./testing/files";
import { archiveOf, exportBytes, importInto, MAPS, QUEUES, sheet } from "./testing/imports";

withFreshDatabase();

const many = (count) =>
  sheet(
    ...Array.from(
      { length: count },
      (_, n) => `k${n},Talk ${n},About ${n}.,Person ${n},Room ${n % 3},2027-03-14 10:00,5`,
    ),
  );
const messages = ({ problems }) => problems.map(({ where, message }) => `${where}: ${message}`);
const ledgerLength = async () => (await operatorScope("conf")).event.ledgerLength;
const titles = async () => (await archiveOf("conf")).sessions.map(({ title }) => title);

async function rowCounts() {
  const tables = ["proposal", "revision", "speaker", "job", "slot", "room", "opening", "track", "format"];
  return Object.fromEntries(await Promise.all(tables.map(async (table) => [table, await db()[table].count()])));
}

describe("a first import", () => {
  it("makes the event, with accepted and announced sessions, rooms and opening hours, and sends no mail", async () => {
    const report = await importInto("conf", sample("sheet.csv"));
    expect(report).toMatchObject({ imported: true, entries: 3, scheduled: 3, created: 3, duplicates: 0, conflicts: 0 });
    const { event, rooms, sessions } = await archiveOf("conf");
    expect(event).toMatchObject({
      timeZone: "Europe/Berlin",
      startsOn: "2027-03-14",
      endsOn: "2027-03-15",
      settings: { changeoverMinutes: 0, deadline: null },
    });
    const openings = [
      { start: "2027-03-14T10:00:00+01:00", end: "2027-03-14T11:15:00+01:00" },
      { start: "2027-03-15T14:00:00+01:00", end: "2027-03-15T15:30:00+01:00" },
    ];
    expect(rooms).toEqual(["Hall A", "Hall B"].map((name) => ({ name, capacity: null, openings })));
    expect(sessions[1]).toMatchObject({
      state: "accepted",
      announcedState: "accepted",
      track: "Systems",
      minutes: 45,
      speakers: [{ email: "ivo@example.org" }, { name: "Mei Tanaka" }],
    });
    expect(await db().mail.count()).toBe(0);
  });

  it("puts every text through the gate as an outsider's, and leaves cards to the worker", async () => {
    const report = await importInto("conf", sheet(QUEUES, `2,Maps,${INJECTION},Sam,Hall B,2027-03-14 14:00,60`));
    expect(report.held).toBe(1);
    expect(messages(report)).toEqual([expect.stringMatching(/^row 3: "Maps" is held/)]);
    expect(await db().card.count()).toBe(0);
    await runJobs();
    const revisions = await db().revision.findMany({
      select: { verdict: true, runContext: true, cards: { select: { approvedAt: true } } },
      orderBy: { title: "asc" },
    });
    expect(revisions).toEqual([
      { verdict: "hold", runContext: "tainted", cards: [] },
      { verdict: "pass", runContext: "tainted", cards: [{ approvedAt: null }] },
    ]);
  });

  it("drops a repeat, adds a slot for another time, and keeps both texts of one id", async () => {
    const other = QUEUES.replace("Queues that forgive", "Another talk").replace("10:00", "12:00");
    const rows = [QUEUES, QUEUES, QUEUES.replace("10:00", "11:00"), other];
    expect(await importInto("conf", sheet(...rows))).toMatchObject({
      entries: 4,
      scheduled: 4,
      created: 2,
      duplicates: 1,
      conflicts: 1,
    });
    const proposals = await db().proposal.findMany({
      select: { conflicts: true, _count: { select: { slots: true } } },
      orderBy: { number: "asc" },
    });
    expect(proposals).toEqual([
      { conflicts: 1, _count: { slots: 2 } },
      { conflicts: 1, _count: { slots: 1 } },
    ]);
    expect(await importInto("conf", sheet(...rows.toReversed()))).toMatchObject({
      created: 0,
      duplicates: 4,
      conflicts: 0,
    });
  });

  it("keeps and reports the oddities of real programmes", async () => {
    const report = await importInto(
      "conf",
      sheet(
        QUEUES,
        "2,Bare,,,Hall A,2027-03-14 10:10,30",
        "3,Flash,Text.,Bo,Hall B,2027-03-14 12:00,0",
        "4,Late,Text.,Bo,Hall B,2027-03-14 23:30,60",
        "6,Typo,Text.,Bo,Hall B,2072-03-14 10:00,5",
        "5,Twice,Text.,Ivo Brandt,Hall B,2027-03-14 10:00,5",
      ),
    );
    expect(messages(report)).toEqual([
      'row 3: "Bare" has no speaker and no abstract.',
      'row 4: "Flash" has a length of zero.',
      'row 5: "Late" runs past midnight.',
      'row 6: "Typo" is on 2072-03-14, months from the others.',
      'row 3: "Bare" overlaps "Queues that forgive" (row 2) in the room "Hall A".',
      'row 7: "Twice" needs "Ivo Brandt" at the same time as "Queues that forgive" (row 2).',
    ]);
    expect(await db().slot.count()).toBe(6);
  });

  it("stores nothing, not even the event, for a preview or a file with one bad row", async () => {
    expect(await importInto("conf", sheet(QUEUES, MAPS), { dryRun: true })).toMatchObject({
      imported: false,
      created: 2,
    });
    expect(await importInto("conf", sheet(QUEUES, MAPS.replace(",60", ",soon")))).toMatchObject({
      imported: false,
      created: 0,
    });
    expect(await importInto("conf", sheet(QUEUES), { timeZone: undefined })).toMatchObject({
      imported: false,
      problems: [{ question: "timeZone" }],
    });
    expect(await db().event.count()).toBe(0);
  });

  it("says what the model would cost, and what today's budget covers", async () => {
    Object.assign(runtime().settings, { model: { name: "a-model" }, dailyCalls: 1 });
    const { cost } = await importInto("conf", sheet(QUEUES, MAPS, "3,No text,,,,,", `4,Held,${INJECTION},,,,`), {
      dryRun: true,
    });
    expect(cost).toMatchObject({ model: "a-model", calls: 2, affordable: 1 });
    expect(cost.tokens).toBeGreaterThan(1_000);
  });

  it("gives its zone and days to an event with no schedule, and only widens the days of one that has", async () => {
    await anEvent({ slug: "conf", timeZone: "Asia/Tokyo" });
    await importInto("conf", sheet(QUEUES));
    const { calendar } = await importInto("conf", sheet(MAPS.replace("03-14", "03-16")), { timeZone: "Europe/London" });
    expect(calendar).toEqual({ timeZone: "Europe/Berlin", startsOn: "2027-03-14", endsOn: "2027-03-16" });
    expect((await archiveOf("conf")).sessions[1].slots[0].start).toBe("2027-03-16T15:00:00+01:00");
  });

  it("makes as many queries for 150 sessions as for 3", async () => {
    const few = await countQueries(() => importInto("few", many(3)));
    expect(await countQueries(() => importInto("many", many(150)))).toBe(few);
  });
});

describe("importing again", () => {
  it.each(["sheet.csv", "google-form.csv", "frab.xml", "papercall.json", "pretalx-api.json"])(
    "changes nothing for %s",
    async (name) => {
      const { entries } = await importInto("conf", sample(name));
      const before = [await archiveOf("conf"), await ledgerLength()];
      expect(await importInto("conf", sample(name))).toMatchObject({ created: 0, duplicates: entries, conflicts: 0 });
      expect([await archiveOf("conf"), await ledgerLength()]).toEqual(before);
    },
  );

  it("leaves an organizer's moves and decisions alone", async () => {
    await importInto("conf", sheet(QUEUES, MAPS));
    await db().slot.updateMany({ data: { start: new Date(0), end: new Date(0) } });
    await decide(await operatorScope("conf"), [(await db().proposal.findFirst()).id], "rejected");
    const before = await archiveOf("conf");
    const { differences } = await importInto("conf", sheet(QUEUES, MAPS));
    expect(differences.map(({ fields }) => fields)).toEqual([
      [{ label: "State", before: "rejected", after: "accepted" }],
    ]);
    expect(await archiveOf("conf")).toEqual(before);
  });

  it("keeps changed text as one pending revision, until it is accepted", async () => {
    await importInto("conf", sheet(QUEUES, MAPS));
    const changed = sheet(QUEUES.replace("forgive", "forget"), MAPS);
    const report = await importInto("conf", changed);
    expect(report).toMatchObject({ created: 0, duplicates: 1, conflicts: 1 });
    expect(report.differences[0].fields).toEqual([
      { label: "Title", before: "Queues that forgive", after: "Queues that forget" },
    ]);
    await importInto("conf", changed);
    expect(await db().revision.count({ where: { status: "pending" } })).toBe(1);
    expect(await titles()).toContain("Queues that forgive");

    await importInto("conf", changed, { accept: [report.differences[0].id] });
    expect(await titles()).toEqual(["Queues that forget", "Maps without servers"]);
    expect(await db().revision.count()).toBe(3);
    expect(await importInto("conf", changed)).toMatchObject({ duplicates: 2, conflicts: 0 });
  });

  it("does not offer again a text that an organizer set aside", async () => {
    await importInto("conf", sheet(QUEUES));
    await importInto("conf", sheet(QUEUES.replace("forgive", "forget")));
    const { id } = await db().revision.findFirst({ where: { status: "pending" } });
    await settleRevision(await operatorScope("conf"), { revisionId: id, choice: "keep" });
    expect(await importInto("conf", sheet(QUEUES.replace("forgive", "forget")))).toMatchObject({
      duplicates: 1,
      differences: [],
    });
  });

  it("accepts only the very change that was shown", async () => {
    await importInto("conf", sheet(QUEUES));
    const { differences } = await importInto("conf", sheet(QUEUES.replace("forgive", "forget")), { dryRun: true });
    await importInto("conf", sheet(QUEUES.replace("forgive", "lie")), { accept: [differences[0].id] });
    expect(await titles()).toEqual(["Queues that forgive"]);
  });

  it("moves a slot only when asked, and keeps its identity", async () => {
    await importInto("conf", sheet(QUEUES));
    const [slot] = (await archiveOf("conf")).sessions[0].slots;
    const moved = sheet(QUEUES.replace("Hall A,2027-03-14 10:00", "Annex,2027-03-14 16:00"));
    await importInto("conf", moved);
    expect((await archiveOf("conf")).sessions[0].slots).toEqual([slot]);
    await importInto("conf", moved, { accept: "all" });
    expect((await archiveOf("conf")).sessions[0].slots).toMatchObject([
      { id: slot.id, room: "Annex", start: "2027-03-14T16:00:00+01:00" },
    ]);
  });

  it("gives a proposal to a new address only once that is accepted", async () => {
    const file = (email) => `ID,Title,Speaker,Email\n1,Maps,Sam Okafor,${email}\n`;
    const addresses = async () =>
      (await db().proposalSpeaker.findMany({ include: { speaker: true } })).map(({ speaker }) => speaker.email);
    await importInto("conf", file("sam@example.org"));
    await importInto("conf", file("other@example.org"));
    expect(await addresses()).toEqual(["sam@example.org"]);
    await importInto("conf", file("other@example.org"), { accept: "all" });
    expect(await addresses()).toEqual(["other@example.org"]);
  });

  it.each(["csv", "xlsx", "frab-xml", "frab-json", "json"])(
    "finds nothing new in the event's own %s",
    async (format) => {
      const scope = await anEvent({ slug: "conf" });
      await submit(scope);
      await importInto("conf", sample("sheet.csv"));
      await importInto("conf", sample("pretalx-api.json"));
      expect(await importInto("conf", await exportBytes("conf", format))).toMatchObject({
        imported: true,
        created: 0,
        differences: [],
      });
    },
  );
});

describe("all or nothing", () => {
  it("shows nothing until the end, while submissions go on", async () => {
    const scope = await anEvent({ slug: "conf" });
    const seen = [];
    const look = async () => {
      await submit(scope);
      return db().proposal.count({ where: { ...proposalsOf(scope), origin: "import" } });
    };
    await importInto("conf", many(700), { onProgress: (done) => done === 200 && seen.push(look()) });
    expect(await Promise.all(seen)).toEqual([0]);
    expect(await db().proposal.count({ where: proposalsOf(scope) })).toBe(701);
    expect((await verifyLedger(await operatorScope("conf"))).fault).toBeNull();
  });

  it("leaves no row behind when it fails halfway", async () => {
    await anEvent({ slug: "conf" });
    const before = await rowCounts();
    const fail = (done) => {
      if (done > 200) throw new Error("disk full");
    };
    await expect(importInto("conf", many(450).replace("Room,", "Track,"), { onProgress: fail })).rejects.toThrow(
      "disk full",
    );
    expect(await rowCounts()).toEqual(before);
  });

  it("clears away what a killed import left", async () => {
    await importInto("conf", "ID,Title,Speaker\n1,Maps,Sam\n9,Gone,Bo\n");
    await db().proposal.updateMany({ data: { stagedBy: "killed" } });
    travel(ABANDONED_AFTER);
    expect(await importInto("conf", sheet(QUEUES))).toMatchObject({ created: 1 });
    expect(await rowCounts()).toMatchObject({ proposal: 1, revision: 1, speaker: 1, job: 1 });
  });

  it("stores a file once when it is sent twice at the same moment", async () => {
    const reports = await Promise.all([importInto("conf", many(450)), importInto("conf", many(450))]);
    expect(reports.map(({ created }) => created).sort()).toEqual([0, 450]);
    expect(await rowCounts()).toMatchObject({ proposal: 450, slot: 450, speaker: 450, room: 3 });
  });
});
