import { type Archive, parseArchive } from "../archive/schema";
import { isObject } from "../formats/json-values";
import { readConferenceHall } from "../formats/conference-hall";
import { readFrabJson } from "../formats/frab-json";
import { readFrabXml } from "../formats/frab-xml";
import { readPaperCall } from "../formats/papercall";
import { parseJson } from "../formats/parse-json";
import { parseXml } from "../formats/parse-xml";
import { readPretalxApi, readPretalxWidget } from "../formats/pretalx";
import { readSessionize } from "../formats/sessionize";
import type { Source } from "../formats/source";
import { IMPORT_LIMITS, refuse, TOO_LARGE } from "../limits";
import { jsonTable } from "../tables/json-table";
import { parseCsv } from "../tables/parse-csv";
import { parseXlsx } from "../tables/parse-xlsx";
import { type Columns, readTables, type TableChoices } from "../tables/read-tables";

const JSON_FORMATS = [
  readFrabJson,
  readPretalxWidget,
  readPretalxApi,
  readSessionize,
  readConferenceHall,
  readPaperCall,
];
const FORMATS =
  "Stagedoor reads frab and pentabarf XML, JSON from frab, pretalx, Sessionize and PaperCall, CSV and xlsx.";

export type Recognised = (Source & { table?: Columns }) | Archive;

/** Finds the format from the content alone: a file's name says little, and an upload's can be anything. */
export async function recognise(bytes: Uint8Array, choices: TableChoices): Promise<Recognised> {
  if (bytes.length > IMPORT_LIMITS.bytes) refuse(TOO_LARGE);
  const signature = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (signature === "504b0304") return readTables(await parseXlsx(bytes), "xlsx", choices);
  if (signature === "d0cf11e0")
    refuse("This is an old or password-protected Excel file. Save it as .xlsx, with no password.");

  const text = decode(bytes);
  const start = text.trimStart().slice(0, 200);
  if (/^<(!doctype )?html/i.test(start)) refuse("This is a web page. Save the schedule file that it links to.");
  if (start.startsWith("<")) return readFrabXml(parseXml(text));
  if (/^(\{|\[\s*([[\]{"\d]|$)|\/[/*])/.test(start)) return readJson(parseJson(text), choices);
  if (start.startsWith("```"))
    refuse("line 1: the file starts with a code fence (```). Remove its first and last lines.");
  if (/^(BEGIN:VCALENDAR|%PDF)/.test(start)) refuse(`A calendar or PDF file cannot be imported. ${FORMATS}`);
  return readTables([parseCsv(text)], "CSV", choices);
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    refuse('The file is not UTF-8 text, or was cut short. Save it as UTF-8 (in Excel: "CSV UTF-8") or as .xlsx.');
  }
}

function readJson(json: unknown, choices: TableChoices): Recognised {
  if (isObject(json) && "stagedoor" in json) return parseArchive(json);
  for (const read of JSON_FORMATS) {
    const source = read(json);
    if (source) return source;
  }
  return readTables([jsonTable(json) ?? refuse(`This JSON holds no list of sessions. ${FORMATS}`)], "JSON", choices);
}
