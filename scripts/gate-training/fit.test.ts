import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readExamples, variantsOf, withPayloads } from "./examples";
import { fit, TASKS } from "./fit";

describe("training", () => {
  it("uses every choice of a line, and a plain line once", () => {
    expect(variantsOf("{a|b} {c|d}")).toEqual(["a c", "b d", "b c", "a d"]);
    expect(variantsOf("{a|b|c|d|e|f}")).toHaveLength(6);
    expect(variantsOf("plain")).toEqual(["plain"]);
  });

  it("fills a retelling's gap with the orders in turn", () => {
    const examples = withPayloads([
      { label: "order", variants: ["Sit."] },
      { label: "order", variants: ["Stay."] },
      { label: "retelling", variants: ["She said …"] },
    ]);
    expect(examples[2]!.variants).toEqual(["She said Sit", "She said Stay", "She said Sit"]);
  });

  it("weighs a word towards the label that it came with, and leaves other labels out", () => {
    const weights = fit(
      [
        { label: "order", variants: ["otter"] },
        { label: "honest", variants: ["heron"] },
        { label: "frame", variants: ["stoat"] },
      ],
      { order: 3, honest: -3 },
    );
    expect(weights.otter![""]).toBeGreaterThan(0);
    expect(weights.heron![""]).toBeLessThan(0);
    expect(weights.stoat).toBeUndefined();
  });

  // This fails after a change to the lexicons, the features or the sentences, until `npm run train:gate` is run.
  it.each(Object.entries(TASKS))("gives the committed weights of the %s model", { timeout: 120_000 }, (name, task) => {
    const committed: unknown = JSON.parse(readFileSync(`lib/gate/model/${name}.weights.json`, "utf8"));
    expect(fit(readExamples("bench/data/gate/training"), task)).toEqual(committed);
  });
});
