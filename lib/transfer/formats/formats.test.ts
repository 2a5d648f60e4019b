import { describe, expect, it } from "vitest";
import { errorsOf, hasSharedData, read, realProgrammes, sample, timetable } from "../testing/files";
import { offsetAt } from "../values/time-zone";

describe("frab", () => {
  it("reads XML, with escaped, raw and CDATA text, and a small hour filed under the day before", async () => {
    const reading = await read(sample("frab.xml"), {});
    expect(reading).toMatchObject({
      event: { name: "DemoConf" },
      timeZone: { name: "Europe/Berlin", origin: "file" },
      problems: [],
    });
    expect(timetable(reading)).toEqual([
      "Café culture & compilers | Hall A | 2027-03-14T09:00 | 30",
      "1984 | Hall A | 2027-03-14T23:30 | 60",
    ]);
    expect(reading.entries).toMatchObject([
      {
        where: "line 11",
        key: "0b9f6f0e-6c0b-4f4e-9d55-2f6a1c1d7a01",
        abstract: "Parsers & lexers.\n\n- One\n\nWhy Vec<T> & friends wait.",
        notes: "Subtitle: Slowly",
        speakers: [{ name: "Zoë Marsh" }, { name: "Sam Okafor" }],
        state: "accepted",
      },
      { where: "line 26", key: "12", abstract: "What a retry owes." },
    ]);
  });

  it("reads JSON with either kind of person", async () => {
    const reading = await read(sample("frab.json"), {});
    expect(timetable(reading)[1]).toBe("Queues that forgive | Hall A | 2027-03-14T22:30 | 60");
    expect(reading.entries.map(({ abstract, speakers }) => [abstract, speakers])).toEqual([
      ["Parsers.\n\nAnd the art of waiting.", [{ name: "Zoë Marsh", email: null, biography: "" }]],
      ["What a retry owes its caller.", [{ name: "Ivo Brandt", email: null, biography: "Runs queues." }]],
    ]);
  });
});

describe("pretalx", () => {
  it("gives an entry for each slot, and subtracts a start and an end in different offsets", async () => {
    const reading = await read(sample("pretalx-api.json"), {});
    expect(timetable(reading)).toEqual([
      "Queues that forgive | Hall B | 2027-03-14T03:30 | 30",
      "Queues that forgive | Hall B | 2027-03-15T03:30 | 45",
      "Café culture for compilers",
    ]);
    expect(reading.timeZone).toEqual({ name: "Etc/GMT-10", origin: "offsets" });
    expect(reading.entries[0]).toMatchObject({ track: "Systems", format: "Workshop", state: "accepted" });
  });

  it("warns of one page of many, and of ids that were not expanded", async () => {
    const reading = await read({
      count: 90,
      next: "page2",
      results: [{ code: "A", title: "T", speakers: ["XY"], track: 3, slots: [1] }],
    });
    expect(reading.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining("list of 90"),
      expect.stringContaining("?expand="),
    ]);
  });

  it("reads a schedule whose slots hold their submission, and its breaks", async () => {
    const when = { room: { name: { en: "A" } }, start: "2027-03-14T10:00:00Z", end: "2027-03-14T10:20:00Z" };
    const reading = await read({
      slots: [
        { ...when, submission: { code: "A", title: "T" } },
        { ...when, submission: null, description: { en: "Tea" } },
      ],
    });
    expect(timetable(reading)).toEqual(["T | A | 2027-03-14T10:00 | 20"]);
    expect(reading.breaks).toMatchObject([{ title: "Tea", room: "A" }]);
  });

  it("reads the schedule page's JSON", async () => {
    const when = { room: 1, start: "2027-03-14T10:00:00Z", end: "2027-03-14T10:20:00Z" };
    const reading = await read({
      timezone: "Europe/Paris",
      rooms: [{ id: 1, name: { fr: "Salle" } }],
      speakers: [{ code: "S", name: "Ivo" }],
      talks: [
        { ...when, code: "A", title: "T", speakers: ["S"] },
        { ...when, title: { en: "Tea" } },
      ],
    });
    expect(timetable(reading)).toEqual(["T | Salle | 2027-03-14T10:00 | 20"]);
    expect(reading).toMatchObject({ entries: [{ speakers: [{ name: "Ivo" }] }], breaks: [{ title: "Tea" }] });
  });

  it("reads the organizer's JSON", async () => {
    const { format, entries } = await read(sample("pretalx-sessions.json"));
    expect(format).toBe("pretalx JSON list");
    expect(entries).toMatchObject([
      {
        key: "K7PQ3M",
        track: "Systeme",
        speakers: [{ name: "Brandt, Ivo" }, { name: "Mei Tanaka" }],
        placement: { room: "Hall B" },
      },
      { state: "rejected", minutes: 90, placement: null },
    ]);
  });

  it("joins the organizer's CSV to the speakers' file by id", async () => {
    const { entries } = await read(sample("pretalx-sessions.csv"), {
      speakerFile: Buffer.from(sample("pretalx-speakers.csv")),
    });
    expect(entries.map(({ speakers }) => speakers)).toEqual([
      [
        { name: "Ivo", email: "ivo@example.org", biography: "Runs queues." },
        { name: "Mei", email: "mei@example.org", biography: "" },
      ],
      [{ name: "Okafor, Sam", email: null, biography: "" }],
    ]);
    expect(entries[1]).toMatchObject({ state: "submitted", language: "de" });
    expect(entries.map(({ confirmed }) => confirmed)).toEqual([true, false]);
    expect(errorsOf(await read(sample("pretalx-speakers.csv")))).toEqual([expect.stringContaining("list of speakers")]);
  });
});

describe("Sessionize", () => {
  it("takes track, format and language from the categories", async () => {
    expect((await read(sample("sessionize-all.json"))).entries).toMatchObject([
      {
        track: "Languages",
        format: "Talk",
        language: "de",
        speakers: [{ name: "Zoë Marsh", biography: "Writes compilers." }],
      },
      { title: "Lunch", placement: { pinned: true } },
    ]);
  });

  it("believes that lunch stops every room only if nothing runs beside it", async () => {
    const file = sample("sessionize-all.json").replace(
      '"isServiceSession": true',
      '"isServiceSession": true, "isPlenumSession": true',
    );
    const lunch = async (text: string) => (await read(text)).entries[1]?.placement?.plenary;
    expect([
      await lunch(file),
      await lunch(file.replace("T11:15", "T12:15").replace('"roomId": 7', '"roomId": 8')),
    ]).toEqual([true, false]);
  });

  it("asks once for the zone of times that have none", async () => {
    expect((await read(sample("sessionize-all.json"), {})).problems).toMatchObject([
      { where: "entry 1", question: "timeZone" },
    ]);
  });

  it("gathers the rows of the flattened sheet, whether or not they repeat the session", async () => {
    const reading = await read(sample("sessionize-flattened.csv"));
    expect(timetable(reading)).toEqual([
      "Queues that forgive | Hall B | 2027-03-14T09:30 | 45",
      "Café culture for compilers | Hall A | 2027-03-14T13:00 | 30",
    ]);
    expect(reading.entries.map(({ speakers }) => speakers.map(({ name, email }) => `${name} ${email}`))).toEqual([
      ["Ivo Brandt ivo@example.org", "Mei Tanaka mei@example.org"],
      ["Zoë Marsh zoe@example.org", "Sam Okafor sam@example.org"],
    ]);
  });
});

it("reads PaperCall's download and its API", async () => {
  expect((await read(sample("papercall.json"))).entries).toMatchObject([
    {
      key: null,
      state: "accepted",
      confirmed: true,
      minutes: 45,
      notes: "First talk.",
      speakers: [{ email: "zoe@example.org" }],
    },
    { state: "waitlisted", minutes: null },
  ]);
  const api = [
    {
      id: 7,
      state: "declined",
      talk: { title: "T", talk_format: "Talk" },
      profile: { name: "A" },
      co_presenter_profiles: [{ name: "B" }],
    },
  ];
  expect((await read(api)).entries).toMatchObject([
    { key: "7", state: "rejected", speakers: [{ name: "A" }, { name: "B" }] },
  ]);
});

it("reads Conference Hall's export", async () => {
  const proposals = [
    {
      id: "p",
      title: "T",
      deliberationStatus: "ACCEPTED",
      confirmationStatus: "DECLINED",
      formats: ["Talk"],
      speakers: [{ name: "A" }],
    },
  ];
  expect((await read({ name: "Conf", proposals })).entries).toMatchObject([
    { key: "p", state: "withdrawn", format: "Talk" },
  ]);
});

it("reads any JSON list of sessions through the column mapping", async () => {
  const { entries } = await read({
    talks: [
      { title: "T", speaker: { name: "Doe", email: "d@example.org" }, startTime: "2027-03-14T10:00Z", room: "A" },
    ],
  });
  expect(entries).toMatchObject([
    { speakers: [{ name: "Doe", email: "d@example.org" }], placement: { start: Date.UTC(2027, 2, 14, 10) } },
  ]);
});

it.skipIf(!hasSharedData)("reads each real programme with its known counts", async () => {
  for (const { name, bytes, expected, timeZone } of realProgrammes()) {
    const reading = await read(bytes, { timeZone });
    const { entries } = reading;
    const placed = entries.flatMap(({ placement }) => placement ?? []);
    const zone = reading.timeZone?.name ?? "";
    expect(
      {
        errors: errorsOf(reading),
        sessions: entries.length,
        scheduled: placed.length,
        rooms: new Set(placed.map(({ room }) => room)).size,
        speakers: new Set(entries.flatMap(({ speakers }) => speakers.map((speaker) => speaker.name))).size,
        dates: [
          ...new Set(placed.map(({ start }) => new Date(start + offsetAt(start, zone)).toISOString().slice(0, 10))),
        ].sort(),
        longest: Math.max(...placed.map(({ start, end }) => (end - start) / 60_000)),
        breaks: reading.breaks.length,
      },
      name,
    ).toEqual({
      errors: [],
      sessions: expected.sessions,
      scheduled: expected.scheduled_sessions,
      rooms: expected.rooms,
      speakers: expected.distinct_speakers,
      dates: expected.dates,
      longest: expected.oddities.longest_minutes,
      breaks: expected.breaks_not_counted ?? 0,
    });
  }
});
