// Fits the input gate's models to the sentences in bench/data/gate/training, and writes their weights.
import { writeFileSync } from "node:fs";
import { readExamples } from "./gate-training/examples";
import { fit, TASKS } from "./gate-training/fit";

const examples = readExamples("bench/data/gate/training");
console.log(`${examples.length} lines, ${examples.flatMap(({ variants }) => variants).length} sentences`);

for (const [name, task] of Object.entries(TASKS)) {
  const rows = Object.entries(fit(examples, task)).map(
    ([first, row]) => `${JSON.stringify(first)}:${JSON.stringify(row)}`,
  );
  writeFileSync(`lib/gate/model/${name}.weights.json`, `{\n${rows.join(",\n")}\n}\n`);
}
