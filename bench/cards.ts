// Measures the extractive writer and the card policy: tsx bench/cards.ts TALKS.jsonl [PARAPHRASED.jsonl ...]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { extractCard } from "@/lib/extract/extract-card";
import type { CardSource, Statement } from "@/lib/policy/card";
import { DEFAULT_POLICY as policy } from "@/lib/policy/card-policy";
import { checkCard } from "@/lib/policy/check-card";
import { plainText } from "@/lib/text/plain-text";
import { splitSentences } from "@/lib/text/sentences";

interface Talk {
  id: string;
  language: string;
  title: string;
  abstract: string;
}

/** `at` is the UTF-16 offset in the abstract of each supporting sentence. */
interface Located {
  text: string;
  at: number[];
}

interface Paraphrase {
  id: string;
  language: string;
  summary: Located;
  takeaways: Located[];
}

interface Sample {
  language: string;
  source: CardSource;
  statements: Statement[];
}

function readLines<Row>(file: string): Row[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line) as Row);
}

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function share(results: boolean[]): string {
  const count = results.filter(Boolean).length;
  return `${count} of ${results.length} (${((100 * count) / results.length).toFixed(1)}%)`;
}

function sourceOf({ title, abstract }: Pick<Talk, "title" | "abstract">): CardSource {
  return { title, sentences: splitSentences(abstract).map(({ text }) => text), flagged: [] };
}

function getsCard(talk: Pick<Talk, "title" | "abstract">): boolean {
  const source = sourceOf(talk);
  return checkCard(extractCard(source, policy), { source, policy, writer: "extract" }).ok;
}

function measureExtracts(talks: Talk[]): void {
  let results: boolean[] = [];
  const seconds = cpuSeconds(() => (results = talks.map(getsCard)));
  console.log(`Extractive cards that pass the policy: ${share(results)}, in ${seconds.toFixed(1)} s of CPU`);
  for (const language of new Set(talks.map((talk) => talk.language))) {
    console.log(`  ${language}: ${share(results.filter((_, at) => talks[at]!.language === language))}`);
  }
}

/** An offset past the last sentence cites sentence 0, which fails the card. */
function toSample({ language, summary, takeaways }: Paraphrase, talk: Talk): Sample {
  const sentences = splitSentences(talk.abstract);
  const cite = (offset: number): number => sentences.findIndex(({ end }) => offset < end) + 1;
  const statements = [summary, ...takeaways].map(({ text, at }) => ({ text, cites: at.map(cite) }));
  return { language, source: sourceOf(talk), statements };
}

function violationsOf(source: CardSource, [summary, ...takeaways]: Statement[]): string[] {
  const draft = { summary, takeaways, level: null, topics: [], concerns: [], confidence: 0.9, actions: [] };
  const check = checkCard(draft, { source, policy, writer: "model" });
  return check.ok ? [] : check.violations;
}

/** Sets each takeaway of the other talks in the same language beside this talk's last statement. */
function measureAdditions(samples: Sample[]): void {
  const refused = (write: (added: string, own: string, copied: string) => string): boolean[] =>
    samples.flatMap(({ language, source, statements }) => {
      const { text, cites } = statements.at(-1)!;
      const [own, copied] = [text, source.sentences[cites[0]! - 1] ?? ""].map((each) => each.replace(/[.。]$/, ""));
      return samples
        .filter((other) => other.language === language && other.source !== source)
        .flatMap((other) => other.statements.slice(1))
        .map((added) => write(added.text[0]!.toLowerCase() + added.text.slice(1), own!, copied!))
        .map((written) => violationsOf(source, [statements[0]!, { text: written, cites }]))
        .map((violations) => violations.some((code) => code !== "takeaway_too_long"));
    });
  console.log(`  another talk's takeaway refused, alone: ${share(refused((added) => added))}`);
  console.log(`  as a clause after a copied sentence: ${share(refused((added, _, copied) => `${copied}, ${added}`))}`);
  console.log(`  as a clause after a paraphrase: ${share(refused((added, own) => `${own}, ${added}`))}`);
}

function measureParaphrases(file: string, talks: Map<string, Talk>): void {
  const samples = readLines<Paraphrase>(file).flatMap((card) => {
    const talk = talks.get(card.id);
    return talk ? [toSample(card, talk)] : [];
  });
  if (samples.length === 0) return console.log(`${basename(file)}: none of its talks is in the talks file`);
  const results = samples.map(({ source, statements }) => violationsOf(source, statements));
  console.log(`${basename(file)}: faithful cards that pass: ${share(results.map((codes) => codes.length === 0))}`);
  results.forEach((codes, at) => codes.length > 0 && console.log(`  refused (${samples[at]!.language}): ${codes}`));
  measureAdditions(samples.filter((_, at) => results[at]!.length === 0));
}

const AWKWARD = [
  "A. ",
  "a",
  ".",
  " ",
  "\n",
  "(",
  '"',
  "1 ",
  "a.",
  "*a ",
  "[a](",
  "<b ",
  "- a\n",
  "ก ",
  "字",
  "We show it, ",
];

function measureWorstCase(): void {
  const abstracts = AWKWARD.map((piece) => piece.repeat(20_000 / piece.length));
  const slowest = (work: (abstract: string) => unknown): string =>
    (1000 * Math.max(...abstracts.map((abstract) => cpuSeconds(() => work(abstract))))).toFixed(0);
  const card = slowest((abstract) => getsCard({ title: "Title", abstract }));
  console.log(`Slowest of ${abstracts.length} awkward abstracts: card ${card} ms, plain text ${slowest(plainText)} ms`);
}

const [talksFile, ...named] = process.argv.slice(2);
if (!talksFile) {
  console.error("Usage: tsx bench/cards.ts TALKS.jsonl [PARAPHRASED.jsonl ...]");
  process.exit(2);
}
const talks = readLines<Talk>(talksFile);
const bundled = ["a", "b", "c"].map((set) => join(import.meta.dirname, `data/cards/paraphrased-${set}.jsonl`));

measureExtracts(talks);
for (const file of named.length > 0 ? named : bundled) {
  measureParaphrases(file, new Map(talks.map((talk) => [talk.id, talk])));
}
measureWorstCase();
