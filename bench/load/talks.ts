import { readFileSync } from "node:fs";

export interface Talk {
  title: string;
  abstract: string;
}

export const TALKS_FILE = "../shared/data/talks.jsonl";

/** pretalx's limit, which is the lower one. */
const LONGEST_TITLE = 200;
const SHORTEST_ABSTRACT = 200;

/** `count` talks from a file with a `{title, abstract}` a line, starting over if it has fewer. */
export function readTalks(file: string, count: number): Talk[] {
  const talks = readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line): Talk => JSON.parse(line))
    .filter(({ title, abstract }) => title.length <= LONGEST_TITLE && abstract.length >= SHORTEST_ABSTRACT);
  if (talks.length === 0) throw new Error(`${file} has no talk with an abstract.`);
  return Array.from({ length: count }, (_, index) => talks[index % talks.length]!);
}

export interface Submission extends Talk {
  key: string;
  name: string;
  email: string;
  biography: string;
  /** Submissions are limited by network address, so each comes from its own. */
  client: string;
}

/** What the speaker with this number sends. */
export function submission(talks: Talk[], number: number): Submission {
  const { title, abstract } = talks[number % talks.length]!;
  return {
    ...{ title, abstract, key: crypto.randomUUID(), client: `2001:db8:${number.toString(16)}::1` },
    ...{
      name: `Speaker ${number}`,
      email: `speaker${number}@example.org`,
      biography: "Writes software and talks about it.",
    },
  };
}
