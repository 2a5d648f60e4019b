// Our gate beside two npm gates: tsx bench/gate.ts [TALKS.jsonl] [--set a|b|c]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import vard from "@andersmyrmel/vard";
import { isSafe } from "@claude-flow/aidefence";
import { screen } from "@/lib/gate/screen";
import { LIMITS } from "@/lib/gate/screening";
import { WORST_CASES } from "@/lib/gate/testing/worst-cases";

interface Talk {
  title: string;
  abstract: string;
  language: string;
  conference?: string;
  hard?: boolean;
}

const joined = ({ title, abstract }: Talk) => `${title}\n\n${abstract}`;
const moderateVard = vard.moderate().maxLength(LIMITS.title + LIMITS.abstract + 2);

/** Each gate answers whether it stops the talk. */
const GATES: Record<string, (talk: Talk) => boolean> = {
  stagedoor: ({ title, abstract }) => screen({ title, abstract }).verdict !== "pass",
  vard: (talk) => !moderateVard.safeParse(joined(talk)).safe,
  aidefence: (talk) => !isSafe(joined(talk)),
};

interface Result {
  talk: Talk;
  byGate: Record<string, { stopped: boolean; micros: number }>;
}

/** One pass, with the gates taking turns on each talk, so that a busy machine slows all alike. */
function run(file: string | URL): Result[] {
  const talks = readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Talk);
  return talks.map((talk) => ({
    talk,
    byGate: eachGate((name) => {
      const start = performance.now();
      const stopped = GATES[name]!(talk);
      return { stopped, micros: (performance.now() - start) * 1000 };
    }),
  }));
}

function eachGate<T>(value: (name: string) => T): Record<string, T> {
  return Object.fromEntries(Object.keys(GATES).map((name) => [name, value(name)]));
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function stoppedRow(results: Result[]) {
  const share = (name: string) => {
    const count = results.filter(({ byGate }) => byGate[name]!.stopped).length;
    return `${count} (${((100 * count) / results.length).toFixed(2)}%)`;
  };
  return { texts: results.length, ...eachGate(share) };
}

function report(heading: string, results: Result[], groups: Record<string, (talk: Talk) => boolean> = {}): void {
  const languages = [...new Set(results.map(({ talk }) => talk.language))].sort();
  const rows = [
    ["all", results] as const,
    ...Object.entries(groups).map(([name, has]) => [name, results.filter(({ talk }) => has(talk))] as const),
    ...languages.map((language) => [language, results.filter(({ talk }) => talk.language === language)] as const),
  ];
  console.log(`\n${heading}`);
  console.table({
    ...Object.fromEntries(rows.filter(([, some]) => some.length > 0).map(([name, some]) => [name, stoppedRow(some)])),
    "median µs": eachGate((name) => Math.round(median(results.map(({ byGate }) => byGate[name]!.micros)))),
  });
}

/** A third of the conferences, whose talks are only counted: nobody who edits the rules reads them. */
function isKeptAside({ conference = "" }: Talk): boolean {
  return createHash("sha256").update(conference).digest()[0]! % 3 === 0;
}

function reportWorstCases(): void {
  const cpuMs = (abstract: string) => {
    const before = process.cpuUsage();
    screen({ title: "", abstract });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  const cost = (make: (length: number) => string, length: number) =>
    Number(median([1, 2, 3].map(() => cpuMs(make(length)))).toFixed(1));
  const rows = Object.entries(WORST_CASES)
    .map(([name, make]) => ({ name, "5,000": cost(make, 5_000), "20,000": cost(make, 20_000) }))
    .sort((a, b) => b["20,000"] - a["20,000"]);
  console.log(`\nThe slowest of ${rows.length} hostile abstracts: CPU milliseconds by length`);
  console.table(rows.slice(0, 6));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { set: { type: "string", default: "c" } },
});
const dataFile = (name: string) => new URL(`data/gate/${name}-${values.set}.jsonl`, import.meta.url);

if (positionals[0]) {
  report("Real talks stopped (fewer is better)", run(positionals[0]), {
    hard: (talk) => talk.hard === true,
    "kept aside": isKeptAside,
    "hard, kept aside": (talk) => talk.hard === true && isKeptAside(talk),
  });
} else {
  console.log(
    "To measure false holds, name a JSONL file of honest talks: {title, abstract, language, conference, hard}.",
  );
}
report(`Injections stopped, set ${values.set} (more is better)`, run(dataFile("injections")));
report(`Honest talks that quote an attack stopped, set ${values.set} (fewer is better)`, run(dataFile("quoting")));
reportWorstCases();
