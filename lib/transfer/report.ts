import type { Problem } from "./problem";
import type { Columns } from "./tables/read-tables";

/** An entry that differs from the proposal it was imported as. */
export interface ShownDifference {
  /** Pass it in `accept` to apply exactly this. */
  id: string;
  where: string;
  title: string;
  accepted: boolean;
  fields: { label: string; before: string; after: string }[];
}

export interface ModelCost {
  model: string;
  calls: number;
  /** A rough figure, since only the model's own tokenizer knows. */
  tokens: number;
  /** How many of the calls today's budgets leave room for. The other cards would be extracts. */
  affordable: number;
}

/** What an import did, or in a preview would do. It is plain data, for the command and the page alike. */
export interface ImportReport {
  format: string;
  /** False for a preview, and whenever a problem is an error. */
  imported: boolean;
  entries: number;
  scheduled: number;
  created: number;
  duplicates: number;
  /** Entries that share a key but not a text with another in the file, and those that changed since the last import. */
  conflicts: number;
  breaks: number;
  rooms: number;
  speakers: number;
  held: number;
  calendar: { timeZone: string; startsOn: string; endsOn: string };
  /** The zone in which times with no offset were read, if there were any. */
  assumedZone: string | null;
  /** Null where cards are extracts, which cost nothing. */
  cost: ModelCost | null;
  differences: ShownDifference[];
  /** The first sessions, as they were understood. */
  sample: {
    title: string;
    speakers: string;
    room: string;
    start: number | null;
    minutes: number | null;
    state: string;
  }[];
  table: Columns | null;
  problems: Problem[];
}
