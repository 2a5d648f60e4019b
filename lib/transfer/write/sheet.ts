import writeWorkbook, { type Cell } from "write-excel-file/node";
import { MINUTE } from "@/lib/platform/time";
import type { WrittenArchive } from "../archive/schema";
import { csvOf } from "./csv";
import { withoutControls } from "./feed-text";

type Session = NonNullable<WrittenArchive["sessions"]>[number];
type Slot = Session["slots"][number];

interface Column {
  header: string;
  width: number;
  value(session: Session, slot: Slot | undefined): string | number | null | undefined;
  /** Left out of the public export. */
  private?: true;
}

const lines = (values: string[]): string => values.join("\n");

const COLUMNS: Column[] = [
  { header: "ID", width: 12, value: (session) => session.id },
  { header: "Title", width: 50, value: (session) => session.title },
  { header: "Speakers", width: 26, value: (session) => lines(session.speakers.map(({ name }) => name)) },
  {
    header: "Speaker emails",
    width: 30,
    private: true,
    // Each speaker keeps their line, so that no address slips to another's name.
    value: ({ speakers }) =>
      speakers.some(({ email }) => email) ? lines(speakers.map(({ email }) => email ?? "none")) : "",
  },
  { header: "State", width: 11, private: true, value: (session) => session.state },
  { header: "Date", width: 12, value: (_, slot) => slot?.start.slice(0, 10) },
  { header: "Time", width: 7, value: (_, slot) => slot?.start.slice(11, 16) },
  {
    header: "Duration",
    width: 9,
    value: (session, slot) =>
      slot ? Math.round((Date.parse(slot.end) - Date.parse(slot.start)) / MINUTE) : session.minutes,
  },
  { header: "Room", width: 20, value: (_, slot) => slot?.room },
  { header: "Track", width: 22, value: (session) => session.track },
  { header: "Format", width: 16, value: (session) => session.format },
  { header: "Language", width: 10, value: (session) => session.language },
  { header: "Abstract", width: 70, value: (session) => session.abstract },
  { header: "Card", width: 50, value: (session) => session.card?.summary.text },
  { header: "Notes", width: 40, private: true, value: (session) => session.notes },
  { header: "Start", width: 26, value: (_, slot) => slot?.start },
  { header: "Speaker IDs", width: 12, value: (session) => lines(session.speakers.map(({ id }) => id)) },
];

/** A row for each slot in order of time, then one for each session that has none. */
function toTable({ sessions = [], event }: WrittenArchive): { columns: Column[]; rows: (string | number)[][] } {
  const columns = COLUMNS.filter((column) => event.settings || !column.private);
  const isScheduled = ({ slots, state = "accepted" }: Session): boolean => slots.length > 0 && state === "accepted";
  const placed = sessions.filter(isScheduled).flatMap((session) => session.slots.map((slot) => ({ session, slot })));
  placed.sort((a, b) => Date.parse(a.slot.start) - Date.parse(b.slot.start));
  const unplaced = sessions.filter((session) => !isScheduled(session)).map((session) => ({ session, slot: undefined }));
  const rows = [...placed, ...unplaced].map(({ session, slot }) =>
    columns
      .map((column) => column.value(session, slot) ?? "")
      .map((cell) => (typeof cell === "string" ? withoutControls(cell) : cell)),
  );
  return { columns, rows };
}

export function writeCsv(archive: WrittenArchive): string {
  const { columns, rows } = toTable(archive);
  return csvOf([columns.map(({ header }) => header), ...rows]);
}

/** Cells are typed as text, so none is a formula whatever it starts with. */
export function writeXlsx(archive: WrittenArchive): Promise<Buffer> {
  const { columns, rows } = toTable(archive);
  const cell = (value: string | number, column: number): Cell => {
    if (value === "") return null;
    if (typeof value === "number") return { type: Number, value };
    if (columns[column]?.header === "Date") return { type: Date, value: new Date(value), format: "yyyy-mm-dd" };
    // Excel reads _x0041_ as an escape for "A".
    return { type: String, value: value.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") };
  };
  const header = columns.map(({ header: value }): Cell => ({ value, fontWeight: "bold" }));
  return writeWorkbook([header, ...rows.map((row) => row.map(cell))], {
    sheet: "Sessions",
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
  }).toBuffer();
}
