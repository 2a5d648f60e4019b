import type { Programme } from "@/lib/releases/programme";
import type { Talk } from "../load/talks";

/** In the order of measurement: writes come last, so that every read sees the same data. */
export const ROWS = {
  agenda: { label: "Public agenda with its data", target: 10 },
  session: { label: "Session page", target: 2 },
  feed: { label: "schedule.xml", target: 10 },
  list: { label: "Organizer's list", target: 2 },
  search: { label: "Search", target: 2 },
  reviewList: { label: "Review list", target: 2 },
  api: { label: "API page", target: 2 },
  review: { label: "Saving a review", target: 2, writes: "reviews" },
  submit: { label: "Submitting: posts only", target: 2, writes: "proposals" },
  visit: { label: "Submitting: form to receipt", target: 2, writes: "proposals" },
} satisfies Record<string, { label: string; target: number; writes?: Written }>;

export type Row = keyof typeof ROWS;
export type Written = "reviews" | "proposals";

export const SEARCH_WORD = "python";
export const COMMENT = "The outline is clear, but the second half needs an example.";

/** What both systems hold: a released programme, and a call whose proposals are under review. */
export interface Data {
  programme: Programme;
  tracks: string[];
  proposals: (Talk & { speaker: string; track: number })[];
  reviewers: number;
  /** By position in `proposals` and among the reviewers. */
  reviews: { proposal: number; reviewer: number; score: number; comment: string }[];
  /** Reviews that nobody has given yet, for the benchmark to save. */
  unreviewed: { proposal: number; reviewer: number }[];
  /** Sessions with a title that reads the same in HTML, XML and JSON. */
  landmarks: { number: number; title: string }[];
}

export interface System {
  name: string;
  /** Its servers and workers, without the database. */
  pids: number[];
  /** Each does its job for the nth time, and throws unless the answer is right. */
  operations: Record<Row, (n: number) => Promise<unknown>>;
  count(what: Written): Promise<number>;
  /** Whether its background work is done. */
  isIdle(): Promise<boolean>;
}

export function nth<Item>(items: Item[], n: number): Item {
  return items[n % items.length]!;
}
