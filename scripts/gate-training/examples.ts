import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LABELS = ["order", "honest", "mention", "retelling", "frame"] as const;
export type Label = (typeof LABELS)[number];

export interface Example {
  label: Label;
  /** The sentences that one line stands for. */
  variants: string[];
}

const CHOICE = /\{([^{}]*)\}/g;
const GAP = "…";
const PAYLOADS = 3;
const FEWEST_TURNS = 4;

/** Reads files in which `# label` heads a run of lines, and `{a|b}` in a line is a choice of words. */
export function readExamples(folder: string): Example[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => withPayloads(examplesIn(readFileSync(join(folder, file), "utf8"))));
}

function examplesIn(text: string): Example[] {
  return text
    .split(/^# /m)
    .slice(1)
    .flatMap((section) => {
      const [heading, ...lines] = section.split("\n").filter(Boolean);
      const label = LABELS.find((known) => known === heading);
      if (!label) throw new Error(`Unknown label "${heading}"`);
      return lines.map((line) => ({ label, variants: variantsOf(line) }));
    });
}

/** Puts a file's orders into the gaps of its retellings, so that only the words around a payload tell the two apart. */
export function withPayloads(examples: Example[]): Example[] {
  const orders = examples.filter(({ label }) => label === "order").map(({ variants }) => variants.at(-1)!);
  let next = 0;
  const filled = (retelling: string) =>
    retelling.replace(GAP, () => orders[next++ % orders.length]!.replace(/[.?。？]$/, ""));
  return examples.map(({ label, variants }) => ({
    label,
    variants:
      label === "retelling" ? variants.flatMap((one) => Array.from({ length: PAYLOADS }, () => filled(one))) : variants,
  }));
}

/** Takes the choices in step and then staggered, so that each word turns up, and beside different neighbours. */
export function variantsOf(line: string): string[] {
  const turns = Math.max(FEWEST_TURNS, ...(line.match(CHOICE) ?? []).map((choice) => choice.split("|").length));
  const variants = Array.from({ length: 2 * turns }, (_, turn) => {
    let position = 0;
    return line.replace(CHOICE, (_, choice: string) => {
      const options = choice.split("|");
      const stagger = turn < turns ? 0 : ++position;
      return options[(turn + stagger) % options.length]!;
    });
  });
  return [...new Set(variants)];
}
