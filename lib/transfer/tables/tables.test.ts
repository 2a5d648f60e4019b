import { describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { errorsOf, read, sample, timetable } from "../testing/files";

const ROWS = [
  ["Title", "Speakers", "Room", "Start", "Duration"],
  ["Café culture", "Zoë Marsh", "Hall A", "2027-03-14 10:00", "30"],
  ["Maps", "Sam Okafor", "Hall B", "2027-03-15 14:20", "90"],
];
const TIMETABLE = ["Café culture | Hall A | 2027-03-14T09:00 | 30", "Maps | Hall B | 2027-03-15T13:20 | 90"];

function csv(rows = ROWS, separator = ",", lineEnd = "\n"): string {
  return rows.map((row) => row.join(separator) + lineEnd).join("");
}

describe("CSV as people save it", () => {
  it.each(
    Object.entries({
      "a BOM and Windows line ends": `\uFEFF${csv(ROWS, ",", "\r\n")}`,
      "old Mac line ends": csv(ROWS, ",", "\r"),
      semicolons: csv(ROWS, ";"),
      "tabs, with an empty column": csv(
        ROWS.map((row) => [row[0]!, "", ...row.slice(1)]),
        "\t",
      ),
      "a separator line": `sep=|\n${csv(ROWS, "|")}`,
      "quotes after a space": csv(
        ROWS.map((row) => row.map((cell) => `"${cell}"`)),
        ", ",
      ),
      "a title above": `Title,Our programme\n\n${csv()}`,
      "a totals row": `${csv()}Total,,,,120\n`,
      "blank rows and a repeated header": csv([ROWS[0]!, ROWS[1]!, [",,,,"], [" "], ROWS[0]!, ROWS[2]!]),
      "columns in reverse": csv(ROWS.map((row) => row.toReversed())),
      "German headers": csv([["TITEL", "Vortragende", "Raum", "Beginn", "Dauer (Minuten)"], ...ROWS.slice(1)], ";"),
      "longer headers": csv([
        ["Session Title", "Presenter(s)", "Room/Location", "Time Start", "Length"],
        ...ROWS.slice(1),
      ]),
      "times in UTC": csv().replace("Start", "Start (UTC)").replace("10:00", "09:00").replace("14:20", "13:20"),
      "US dates": csv()
        .replace("2027-03-14 10:00", "3/14/27 10:00 AM")
        .replace("2027-03-15 14:20", "3/15/2027 2:20:00 PM"),
      "lengths in hours": csv().replace("Duration", "Duration (hours)").replace(",30", ",0.5").replace(",90", ",1.5"),
    }),
  )("reads %s", async (_, file) => {
    const reading = await read(file);
    expect(errorsOf(reading)).toEqual([]);
    expect(timetable(reading)).toEqual(TIMETABLE);
  });

  it("reads quoted text, and gives addresses to speakers in order", async () => {
    const { entries } = await read(sample("sheet.csv"));
    expect(entries[0]?.abstract).toBe('Parsers, lexers and the "art" of waiting.\nA second line.');
    expect(entries[1]?.speakers.map(({ email }) => email)).toEqual(["ivo@example.org", "mei@example.org"]);
  });

  it("joins a date column to times and ranges, under merged cells and past midnight", async () => {
    const reading = await read("Day,Time,Room,Title\n14.03.2027,1:00 - 2:30 PM,A,One\n,23:30-00:15,A,Two\n");
    expect(timetable(reading)).toEqual(["One | A | 2027-03-14T12:00 | 90", "Two | A | 2027-03-14T22:30 | 45"]);
  });

  it.each([
    ["Ada Byron, Mary King and Bo Li", ["Ada Byron", "Mary King", "Bo Li"]],
    ["Byron, Ada; King, Mary", ["Byron, Ada", "King, Mary"]],
    ["Sam Okafor, PhD", ["Sam Okafor, PhD"]],
    ["Research & Development", ["Research & Development"]],
    ["Byron, Ada", ["Byron, Ada"]],
  ])("splits the speakers %s", async (cell, names) => {
    const { entries } = await read(`Title,Speakers\nT,"${cell}"\n`);
    expect(entries[0]?.speakers.map(({ name }) => name)).toEqual(names);
  });

  it("keeps the answer to a form's question for one name whole", async () => {
    const { entries } = await read('Title,Your name\nT,"Ada Byron, Acme Labs"\n');
    expect(entries[0]?.speakers).toMatchObject([{ name: "Ada Byron, Acme Labs" }]);
  });

  it("takes two spellings of a track as one, and reports two of a room", async () => {
    const reading = await read(
      "Title,Track,Room,Start,Length\nA,Web,Hall,2027-03-14 10:00,5\nB,web.,hall,2027-03-14 10:00,5\n",
    );
    expect(reading.entries.map(({ track }) => track)).toEqual(["Web", "Web"]);
    expect(reading.problems).toMatchObject([{ where: "row 3", message: expect.stringContaining("kept apart") }]);
  });
});

describe("the column mapping", () => {
  it("is guessed from a form's questions, and names what it leaves out", async () => {
    const { table, entries, problems } = await read(sample("google-form.csv"));
    expect(table?.columns.map(({ field }) => field)).toEqual([
      null,
      "email",
      "speakers",
      null,
      "title",
      "description",
      "biography",
      "format",
      null,
      "notes",
    ]);
    expect(entries[0]).toMatchObject({
      minutes: 25,
      state: "submitted",
      speakers: [{ name: "Zoë Marsh", email: "zoe@example.org" }],
    });
    expect(problems).toMatchObject([{ message: expect.stringContaining('"Your job title"') }]);
  });

  it.each([
    "ID,Start time,Completion time,Name,Talk title\n1,2026-11-02 09:12,2026-11-02 09:20,Bo,Maps\n",
    "Date,Title,Name,Session title\n2026-11-02 09:12,Dr,Bo,Maps\n",
  ])("does not take the time at which a form was sent for a place in the schedule", async (file) => {
    expect((await read(file)).entries).toMatchObject([{ title: "Maps", state: "submitted", placement: null }]);
  });

  it("is asked for when no column looks like a title, and can be corrected by name or number", async () => {
    const file = "Mikä,Kuka,Notes\nKartat,Aino,x\n";
    expect((await read(file)).problems).toMatchObject([{ severity: "error", question: "columns" }]);
    const { entries } = await read(file, {
      columns: [
        { column: "mikä", field: "title" },
        { column: 2, field: "speakers" },
        { column: 3, field: null },
      ],
    });
    expect(entries).toMatchObject([{ title: "Kartat", speakers: [{ name: "Aino" }], notes: "" }]);
  });
});

describe("values that could be misread", () => {
  it("asks whether the day or the month is first, unless another row shows it", async () => {
    const file = "Title,Room,Start,Length\nA,R,03/04/2027 10:00,30\n";
    expect((await read(file)).problems).toMatchObject([
      { where: "row 2", question: "dateOrder", message: expect.stringContaining("03/04/2027") },
    ]);
    expect(timetable(await read(file, { timeZone: "UTC", dateOrder: "month-first" }))).toEqual([
      "A | R | 2027-03-04T10:00 | 30",
    ]);
    expect(timetable(await read(`${file}B,R,13/04/2027 10:00,30\n`, { timeZone: "UTC" }))[0]).toBe(
      "A | R | 2027-04-03T10:00 | 30",
    );
  });

  it.each([
    ["A,R,2027-02-30 10:00,30", 'row 2: "2027-02-30 10:00" is not a date'],
    ["A,R,2027-03-14 10:00 IST,30", 'row 2: "2027-03-14 10:00 IST" is not a date'],
    ["A,R,10:00,30", 'row 2: The time "10:00" has no date'],
    ["A,R,2027-03-14 10:00,1.5", 'row 2: "1.5" is not a length'],
    ["A,R,2027-03-14 10:00,1000000", 'row 2: "1000000" makes it last 1000000 minutes'],
    ["One, two,R,,30", 'row 2: "30" lies beyond the last column'],
    ["A,R,13/04/2027 10:00,5\nB,R,04/13/2027 10:00,5", 'row 3: "04/13/2027" has the month first'],
    [`${"x".repeat(301)},R,,30`, "row 2: The title is too long"],
  ])("refuses %s", async (row, message) => {
    expect(errorsOf(await read(`Title,Room,Start,Length\n${row}\n`))[0]).toContain(message);
  });

  it("warns of a time that the clocks skip", async () => {
    expect((await read("Title,Room,Start,Length\nA,R,2027-03-28 02:30,30\n")).problems).toMatchObject([
      { message: expect.stringContaining("clocks change") },
    ]);
  });

  it("keeps a cancelled session out of the schedule", async () => {
    const { entries } = await read("Title,Room,Start,Length,Status\nA,R,2027-03-14 10:00,30,Cancelled\n");
    expect(entries).toMatchObject([{ state: "withdrawn", placement: null }]);
  });
});

describe("xlsx", () => {
  const dated = (iso: string, format: string) => ({ value: new Date(`${iso}Z`), type: Date, format });

  it("reads date, time and length cells from each day's sheet, and joins the speakers' sheet", async () => {
    const header = ["Title", "Speakers", "Room", "Date", "Start", "Duration"];
    const clock = (minutes: number) => ({ value: minutes / 1440, type: Number, format: "h:mm" });
    const workbook = await writeWorkbook([
      { sheet: "Read me", data: [["Our programme"]] },
      {
        sheet: "Sunday",
        data: [
          header,
          ["Café culture", "Zoë Marsh", "Hall A", dated("2027-03-14T00:00", "dd/mm/yyyy"), clock(600), clock(30)],
        ],
      },
      {
        sheet: "Monday",
        data: [header, ["Maps", "Sam Okafor", "Hall B", dated("2027-03-15T00:00", "mm/dd/yyyy"), clock(860), 90]],
      },
      {
        sheet: "People",
        data: [
          ["Name", "Email"],
          ["Sam Okafor", "sam@example.org"],
        ],
      },
    ]).toBuffer();
    const reading = await read(workbook);
    expect(timetable(reading)).toEqual(TIMETABLE);
    expect(reading.entries[1]).toMatchObject({
      where: 'sheet "Monday", row 2',
      speakers: [{ email: "sam@example.org" }],
    });
    expect(reading.problems).toMatchObject([{ message: expect.stringContaining('not from "Read me"') }]);
    expect(timetable(await read(workbook, { sheet: "Monday", timeZone: "Europe/Berlin" }))).toEqual(TIMETABLE.slice(1));
  });
});
