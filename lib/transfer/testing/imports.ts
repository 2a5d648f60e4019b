import { operatorScope } from "@/lib/auth/scope";
import { exportProgramme } from "../export-programme";
import { importAsOperator } from "../import-as-operator";

export const HEADER = "ID,Title,Abstract,Speakers,Room,Start,Duration";
export const QUEUES =
  "1,Queues that forgive,This talk shows what a retry owes its caller.,Ivo Brandt,Hall A,2027-03-14 10:00,30";
export const MAPS =
  "2,Maps without servers,We serve map tiles from a single file.,Sam Okafor,Hall B,2027-03-14 14:00,60";

export function sheet(...rows) {
  return `${[HEADER, ...rows].join("\n")}\n`;
}

export function importInto(slug, file, options = {}) {
  return importAsOperator(slug, Buffer.from(file), { timeZone: "Europe/Berlin", ...options });
}

export async function exportBytes(slug, format, draft = true) {
  const scope = await operatorScope(slug);
  return exportProgramme(draft ? { draft: scope } : { released: scope.event }, format);
}

export async function exportText(slug, format, draft = true) {
  return (await exportBytes(slug, format, draft)).toString();
}

export async function archiveOf(slug) {
  return JSON.parse(await exportText(slug, "json"));
}
