import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { isRefusal } from "@/lib/platform/refusal";
import { IMPORT_LIMITS } from "../limits";
import { read, sample } from "../testing/files";

const workbook = await writeWorkbook([["Title"], ["Maps"]]).toBuffer();

function withSheet(change: (xml: string) => string): Uint8Array {
  const parts = unzipSync(workbook);
  const name = "xl/worksheets/sheet1.xml";
  return zipSync({ ...parts, [name]: strToU8(change(Buffer.from(parts[name]!).toString())) }, { level: 1 });
}

/** Every size that the zip declares is set to 100 bytes. */
function lyingAboutSizes(zip: Uint8Array): Buffer {
  const bytes = Buffer.from(zip);
  for (const [signature, sizeAt] of [
    ["PK\x03\x04", 22],
    ["PK\x01\x02", 24],
  ] as const) {
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1))
      bytes.writeUInt32LE(100, at + sizeAt);
  }
  return bytes;
}

const bomb = withSheet((xml) => xml + " ".repeat(IMPORT_LIMITS.bytes));

it.each<[string, string | Uint8Array, RegExp]>([
  [
    "entity expansion",
    '<!DOCTYPE s [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><schedule>&b;</schedule>',
    /declares XML entities/,
  ],
  [
    "an external entity",
    '<!DOCTYPE s [<!ENTITY a SYSTEM "notes.txt">]><schedule>&a;</schedule>',
    /declares XML entities/,
  ],
  ["an entity declared late", '<schedule><!DOCTYPE s [<!ENTITY a "aa">]>&a;</schedule>', /declares XML entities/],
  ["deep XML", `<schedule>${"<a>".repeat(100_000)}`, /nested more than 64/],
  ["deep JSON", "[".repeat(100_000), /nested more than 64/],
  ["millions of tags", `<schedule>${"<a/>".repeat(IMPORT_LIMITS.parts)}</schedule>`, /more than 3,000,000 tags/],
  ["millions of values", `[${"0,".repeat(IMPORT_LIMITS.parts)}0]`, /more than 3,000,000 values/],
  ["millions of cells", `Title${",".repeat(IMPORT_LIMITS.parts + 1)}`, /more than 3,000,000 cells/],
  ["too many sessions", `Title\n${"a\n".repeat(IMPORT_LIMITS.entries + 1)}`, /more than 50,000 sessions/],
  [
    "too many tracks",
    `Title,Track\n${Array.from({ length: 1_001 }, (_, n) => `a,${n}\n`).join("")}`,
    /more than 1,000 tracks/,
  ],
  [
    "rooms times days",
    `Title,Room,Start\n${Array.from({ length: 300 }, (_, n) => `a,${n},${46_000 + n}.5\n`).join("")}`,
    /pairs of a room and a day/,
  ],
  ["a file past the limit", new Uint8Array(IMPORT_LIMITS.bytes + 1), /limit of 50 MB/],
  ["a zip bomb", bomb, /unpacks to more than/],
  ["a zip bomb that lies about its size", lyingAboutSizes(bomb), /unpacks to more than/],
  [
    "one cell in the far corner",
    withSheet((xml) => xml.replace('r="2"', 'r="1048576"').replace('r="A2"', 'r="XFD1048576"')),
    /more than 3,000,000 cells/,
  ],
  ["a cell of megabytes", withSheet((xml) => xml.replace("<v>", `<v>${" ".repeat(2_000_000)}`)), /damaged/],
  ["a workbook cut short", workbook.subarray(0, -40), /damaged or cut short/],
  ["another zip", zipSync({ "a.txt": strToU8("a") }), /not an Excel workbook/],
  ["a CSV cut inside quotes", 'Title,Abstract\nA,"Once upon', /row 2: a quotation mark is never closed/],
  ["a CSV cut inside a row", "Title,Room,Length\nA,R,30\nB,", /row 3: The file ends too early/],
  ["XML with a wrong tag", "<schedule>\n<day></room>\n</schedule>", /line 2: the XML is not well formed/],
  ["JSON with a trailing comma", '{\n"a": 1,\n}', /line 3: this is not valid JSON/],
  ["another encoding", Buffer.from("Title\nCafé\n", "latin1"), /Save it as UTF-8/],
  ["a web page", "<!DOCTYPE html>\n<html><head><meta charset=utf-8></head></html>", /web page/],
  ["an empty file", " \n", /is empty/],
])("refuses %s", async (_, file, message) => {
  await expect(read(file)).rejects.toMatchObject({ name: "Refusal", message: expect.stringMatching(message) });
});

it.each(["frab.xml", "frab.json"])("refuses %s wherever it is cut", async (name) => {
  const whole = sample(name).trimEnd();
  for (let length = 1; length < whole.length; length += 7) {
    await expect(read(whole.slice(0, length)), `${length}`).rejects.toThrow(/cut short/);
  }
});

it("reads a DOCTYPE that declares nothing", async () => {
  expect(
    (await read(sample("frab.xml").replace("<schedule>", "<!DOCTYPE schedule>\n<schedule>"))).entries,
  ).toHaveLength(2);
});

it("answers a damaged sample with a reading or a refusal, never a crash", async () => {
  const names = [
    "frab.xml",
    "frab.json",
    "pretalx-api.json",
    "pretalx-sessions.json",
    "sessionize-all.json",
    "papercall.json",
    "sheet.csv",
  ];
  const junk = fc.constantFrom(
    "null",
    "[]",
    "{}",
    '"__proto__"',
    '"constructor"',
    "-1",
    "1e99",
    '""',
    "<",
    "\0",
    '"9999-99-99"',
    '[null,{"name":[]}]',
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), fc.nat(), junk, async (name, choice, replacement) => {
      const text = sample(name);
      const values = [...text.matchAll(/"[^"\n]*"|\[[^[\]]*\]|\d+|(?<=>)[^<]+/g)];
      const { index, 0: value } = values[choice % values.length]!;
      const outcome = await read(text.slice(0, index) + replacement + text.slice(index + value.length)).catch(
        (cause) => cause,
      );
      expect(isRefusal(outcome) || "entries" in outcome, String(outcome)).toBe(true);
    }),
    { seed: 4, numRuns: 1_000 },
  );
});
