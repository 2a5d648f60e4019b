import { wordingOf } from "@/lib/gate/concepts";
import { visitFeatures } from "@/lib/gate/model/features";
import type { Weights } from "@/lib/gate/model/model";
import { withoutQuotations } from "@/lib/gate/quotations";
import type { Example, Label } from "./examples";

/** What a line of each label weighs (more if it has many variants): positive to raise the odds, negative to lower them. Other labels are left out. */
export type Task = Partial<Record<Label, number>>;

export const TASKS = {
  order: { order: 3, honest: -9, mention: -3, frame: -3 },
  mention: { mention: 6, retelling: 6, order: -3, honest: -1 },
  frame: { frame: 6, honest: -3 },
} satisfies Record<string, Task>;

const ROUNDS = 80;
const STEP = 0.5;
const PENALTY = 0.4;
/** In hundredths. */
const SMALLEST_KEPT = 5;

interface Parameter {
  weight: number;
  gradient: number;
  squares: number;
}

/** Logistic regression with an L2 penalty, by full-batch AdaGrad. Nothing is random, so every run gives the same. */
export function fit(examples: readonly Example[], task: Task): Weights {
  const table = new Map<string, Map<string, Parameter>>();
  const parameterOf = (first: string, second: string) => {
    const row = table.get(first) ?? table.set(first, new Map()).get(first)!;
    return row.get(second) ?? row.set(second, { weight: 0, gradient: 0, squares: 1e-9 }).get(second)!;
  };
  const samples = examples.flatMap(({ label, variants }) => {
    const pull = task[label];
    if (!pull) return [];
    // The scan reads a sentence whole and then without its quotations. A quoted payload must show in the first reading.
    const own = variants.map(withoutQuotations);
    const texts = label === "mention" ? own : [...new Set([...variants, ...own])];
    return texts.map((text) => {
      const features: { parameter: Parameter; value: number }[] = [];
      visitFeatures(wordingOf(text), (first, second, value) =>
        features.push({ parameter: parameterOf(first, second), value }),
      );
      return { features, target: Number(pull > 0), share: Math.abs(pull) / Math.sqrt(texts.length) };
    });
  });
  const parameters = [...table.values()].flatMap((row) => [...row.values()]);

  for (let round = 0; round < ROUNDS; round++) {
    for (const { features, target, share } of samples) {
      const odds = features.reduce((sum, { parameter, value }) => sum + parameter.weight * value, 0);
      const error = share * (1 / (1 + Math.exp(-odds)) - target);
      for (const { parameter, value } of features) parameter.gradient += error * value;
    }
    for (const parameter of parameters) {
      const gradient = parameter.gradient + PENALTY * parameter.weight;
      parameter.squares += gradient ** 2;
      parameter.weight -= (STEP * gradient) / Math.sqrt(parameter.squares);
      parameter.gradient = 0;
    }
  }
  return rounded(table);
}

function rounded(table: Map<string, Map<string, Parameter>>): Weights {
  const rows = [...table].map(([first, row]) => {
    const hundredths = [...row].map(([second, { weight }]) => [second, Math.round(weight * 100)] as const);
    return [first, hundredths.filter(([, weight]) => Math.abs(weight) >= SMALLEST_KEPT)] as const;
  });
  return Object.fromEntries(
    rows.filter(([, row]) => row.length > 0).map(([first, row]) => [first, Object.fromEntries(row)]),
  );
}
