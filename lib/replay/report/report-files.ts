import { htmlReport } from "./html-report";
import { junitReport } from "./junit-report";
import type { Report } from "./report";

export const REPORT_FILES = [
  { label: "JSON", fileName: "replay.json", write: (report: Report): string => JSON.stringify(report, null, 2) },
  { label: "JUnit", fileName: "replay.junit.xml", write: junitReport },
  { label: "HTML", fileName: "replay.html", write: htmlReport },
];
