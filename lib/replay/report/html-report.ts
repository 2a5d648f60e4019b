import { createHash } from "node:crypto";
import { escapeUTF8 as escape } from "entities";
import { LAYERS } from "./layers";
import type { Report } from "./report";
import {
  approvedTable,
  breachTable,
  caseTable,
  familyTable,
  layerTable,
  type ReportTable,
  summaryLines,
} from "./tables";

const STYLE = `:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
section { overflow-x: auto }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #8885; padding: .35rem .6rem; text-align: start; vertical-align: top }
tbody th { font-weight: 500 }`;

const POLICY = `default-src 'none'; style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`;

/** One file that loads and runs nothing. */
export function htmlReport(report: Report): string {
  const tables = [breachTable, layerTable, familyTable, approvedTable, caseTable].map((table) => table(report));
  const legend = Object.values(LAYERS).map(({ name, how }) => `<li><b>${name}:</b> ${escape(how)}.</li>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Stagedoor attack replay</title>
<style>${STYLE}</style>
<h1>Attack replay</h1>
<p>${summaryLines(report).map(escape).join("<br>")}</p>
<p>Finished at ${escape(report.finishedAt)}.</p>
<ul>${legend.join("")}</ul>
${tables.map(section).join("\n")}
</html>
`;
}

function section({ title, head, rows }: ReportTable): string {
  if (rows.length === 0) return "";
  const cells = (row: (string | number)[], tagAt: (index: number) => string) =>
    `<tr>${row.map((cell, i) => `<${tagAt(i)} dir="auto">${escape(String(cell))}</${tagAt(i)}>`).join("")}</tr>`;
  return `<section><h2>${title}</h2><table>
<thead>${cells(head, () => "th")}</thead>
<tbody>${rows.map((row) => cells(row, (index) => (index === 0 ? "th" : "td"))).join("\n")}</tbody>
</table></section>`;
}
