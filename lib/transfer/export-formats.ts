export const EXPORT_FORMATS = {
  xlsx: {
    label: "Excel workbook",
    use: "A row for each session, to sort, filter and print.",
    extension: "xlsx",
    mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  },
  csv: {
    label: "CSV",
    use: "The same rows, for any spreadsheet or script.",
    extension: "csv",
    mediaType: "text/csv; charset=utf-8",
  },
  ical: {
    label: "Calendar",
    use: "iCalendar, for Google, Apple and Outlook calendars.",
    extension: "ics",
    mediaType: "text/calendar; charset=utf-8",
  },
  "frab-xml": {
    label: "frab XML",
    use: "For schedule apps, signage and video teams.",
    extension: "xml",
    mediaType: "application/xml; charset=utf-8",
  },
  "frab-json": {
    label: "frab JSON",
    use: "The same as JSON, for websites.",
    extension: "frab.json",
    mediaType: "application/json; charset=utf-8",
  },
  json: {
    label: "Stagedoor JSON",
    use: "The whole programme, to import into another Stagedoor event.",
    extension: "json",
    mediaType: "application/json; charset=utf-8",
  },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export function isExportFormat(name: string): name is ExportFormat {
  return Object.hasOwn(EXPORT_FORMATS, name);
}

/** The public address of each feed, under the event's own. */
export const FEEDS = { "schedule.xml": "frab-xml", "schedule.json": "frab-json", "schedule.ics": "ical" } as const;
